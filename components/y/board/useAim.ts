import { useState } from "react";
import type { Cell } from "@/lib/games/y/board";
import { sameCell } from "./geometry";

export type Aiming = { aim: Cell | null; onAim(cell: Cell | null): void };

/** The cell that a finger has chosen, which is forgotten when `turn` changes. */
export function useAim<Turn>(turn: Turn): Aiming {
  const [aimed, setAimed] = useState<{ turn: Turn; cell: Cell } | null>(null);
  if (aimed && aimed.turn !== turn) setAimed(null);
  const aim = aimed?.cell ?? null;
  return {
    aim,
    onAim(cell) {
      if (!sameCell(cell, aim)) setAimed(cell && { turn, cell });
    },
  };
}
