import type { GameEntry } from "@/components/catalog/contract";
import { eachLanguage, type Messages } from "@/lib/i18n/messages";
import { soloNames } from "@/lib/i18n/versus-names";

export type RoomMode = { id: string; texts: Messages<{ name: string; tagline: string }> };

export const DUELS: readonly RoomMode[] = [
  {
    id: "binary-duel",
    texts: {
      en: {
        name: "Binary Duel",
        tagline: "Same question, two options. The last one standing wins.",
      },
      es: {
        name: "Duelo binario",
        tagline: "Misma pregunta, dos opciones. Gana quien quede en pie.",
      },
    },
  },
  {
    id: "precision-duel",
    texts: {
      en: {
        name: "Precision Duel",
        tagline: "You both guess a number. The further one loses a life.",
      },
      es: {
        name: "Duelo de precisión",
        tagline: "Cada uno da una cifra. La más lejana pierde una vida.",
      },
    },
  },
  {
    id: "sabotage",
    texts: {
      en: { name: "Sabotage", tagline: "A duel where streaks buy dirty tricks." },
      es: { name: "Sabotaje", tagline: "Un duelo en el que las rachas pagan jugarretas." },
    },
  },
];

export const PARTY: RoomMode = {
  id: "party",
  texts: {
    en: { name: "Party", tagline: "Up to 12 phones and a TV. Nobody is knocked out." },
    es: { name: "Fiesta", tagline: "Hasta 12 móviles y una tele. Nadie queda eliminado." },
  },
};

export const SOLO_IDS = ["survival", "precision", "daily"] as const;

function solo(id: (typeof SOLO_IDS)[number]): GameEntry {
  return { id, texts: eachLanguage(soloNames, (names) => ({ name: names[id] })), players: "one" };
}

/** The group of all the quiz games. Their shared settings are stored under its id. */
export const versusEntry: GameEntry = {
  id: "versus",
  texts: {
    en: { name: "Versus", tagline: "Which is bigger? How many? Six quiz games." },
    es: { name: "Versus", tagline: "¿Cuál es mayor? ¿Cuántos hay? Seis juegos de preguntas." },
  },
  packs: true,
  ownPace: true,
  simulated: true,
  hub: "/versus",
  modes: [
    solo("survival"),
    solo("precision"),
    { ...solo("daily"), hub: "/daily/versus" },
    ...DUELS,
    { ...PARTY, players: "many", televised: true },
  ],
};
