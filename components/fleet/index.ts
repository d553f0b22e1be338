import type { GameEntry } from "@/components/catalog/contract";

export const fleetEntry: GameEntry = {
  id: "fleet",
  texts: {
    en: { name: "Davy Back Fleet", tagline: "Hide five ships. Sink theirs first." },
    es: { name: "Davy Back Fleet", tagline: "Esconde cinco barcos y hunde antes los suyos." },
  },
  onDevice: true,
  review: true,
};
