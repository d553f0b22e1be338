import type { Prerendered } from "@/components/catalog/contract";
import { dayOf } from "@/lib/games/day";
import { PuzzleArt } from "./art/PuzzleArt";

export const prerendered: Prerendered = {
  intro: {
    en: "Take turns to place a stone on a free cell. Your stones that touch form a chain, and the first chain to join all three sides wins. A corner counts for both of its sides.",
    es: "Poned por turnos una piedra en una casilla libre. Tus piedras que se tocan forman una cadena, y gana la primera que una los tres lados. Una esquina cuenta para sus dos lados.",
  },
  DailyPicture: () => <PuzzleArt day={dayOf(Date.now())} />,
};
