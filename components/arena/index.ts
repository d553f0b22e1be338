import type { GameEntry } from "@/components/catalog/contract";

export const arenaEntry: GameEntry = {
  id: "arena",
  texts: {
    en: { name: "Duck Arena", tagline: "Three against three. Know your code, win your lane." },
    es: { name: "Duck Arena", tagline: "Tres contra tres. Domina el código y gana tu calle." },
  },
  players: "teams",
  packs: true,
  ownPace: true,
  hub: "/arena",
};
