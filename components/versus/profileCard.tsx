import type { ProfileCard } from "@/components/catalog/contract";
import { eachLanguage } from "@/lib/i18n/messages";
import { hubMessages } from "@/lib/i18n/versus-hub";
import { versusEntry } from ".";
import { Emblem } from "./art/Emblem";

const PRECISION_BOARDS = {
  "precision-ratio": eachLanguage(hubMessages, ({ damages }) => damages.ratio.name),
  "precision-percent": eachLanguage(hubMessages, ({ damages }) => damages.percent.name),
};

function modeCard(id: string): ProfileCard {
  return {
    Badge: ({ className }) => <Emblem mode={id} className={className} />,
    boards: id === "precision" ? PRECISION_BOARDS : undefined,
  };
}

export const profileCard: ProfileCard = {
  figures: [
    { key: "bestScore", label: { en: "Best score", es: "Récord de puntos" } },
    { key: "bestAnswerStreak", label: { en: "Right in a row", es: "Aciertos seguidos" } },
    {
      key: "averageDeviation",
      label: { en: "Average miss", es: "Desviación media" },
      percent: true,
    },
  ],
  terms: {
    en: "the standard settings and every topic",
    es: "los ajustes estándar y todos los temas",
  },
  modes: Object.fromEntries(versusEntry.modes?.map(({ id }) => [id, modeCard(id)]) ?? []),
};
