import type { Cell } from "@/lib/games/fleet/placement";

/** What the viewer can do on the rival's chart. It is `armed` while they may fire. */
export type Gun = {
  armed: boolean;
  /** The shots that have been sent, and have no result yet. */
  sent: readonly Cell[];
  /** Fires at a square, or under Salvo aims at it or takes it back. */
  press(cell: Cell): void;
  salvo: Salvo | null;
};

/** A salvo being aimed. `fire` is null until it is full. */
export type Salvo = { aimed: readonly Cell[]; due: number; fire: (() => void) | null };
