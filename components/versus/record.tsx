import type { Figure, GameRecord } from "@/components/profile/contract";
import { eachLanguage, type Messages } from "@/lib/i18n/messages";
import { hubMessages } from "@/lib/i18n/versus-hub";
import { soloMessages } from "@/lib/i18n/versus-solo";
import { Emblem } from "./art/Emblem";
import { VERSUS_ROOMS } from "./listing";

const FIGURES: readonly Figure[] = [
  { key: "bestScore", label: { en: "Best score", es: "Récord de puntos" } },
  { key: "bestAnswerStreak", label: { en: "Right in a row", es: "Aciertos seguidos" } },
  { key: "averageDeviation", label: { en: "Average miss", es: "Desviación media" }, percent: true },
];

function record(id: string, texts: Messages<{ name: string }>): GameRecord {
  return {
    id,
    name: eachLanguage(texts, ({ name }) => name),
    Badge: ({ className }) => <Emblem mode={id} className={className} />,
    href: "/versus",
    figures: FIGURES,
    terms: {
      en: "the standard settings and every topic",
      es: "los ajustes estándar y todos los temas",
    },
  };
}

export const VERSUS_RECORDS: readonly GameRecord[] = [
  {
    ...record(
      "survival",
      eachLanguage(soloMessages, ({ modes }) => modes.survival),
    ),
    solo: true,
  },
  {
    ...record(
      "precision",
      eachLanguage(soloMessages, ({ modes }) => modes.precision),
    ),
    solo: true,
    boards: {
      "precision-ratio": eachLanguage(hubMessages, ({ damages }) => damages.ratio.name),
      "precision-percent": eachLanguage(hubMessages, ({ damages }) => damages.percent.name),
    },
  },
  {
    ...record(
      "daily",
      eachLanguage(soloMessages, ({ modes }) => modes.daily),
    ),
    solo: true,
    href: "/daily/versus",
  },
  ...VERSUS_ROOMS.map(({ id, texts }) => record(id, texts)),
];
