import type { Cell } from "@/lib/games/fleet/placement";

/** The viewer's gun. */
export type Gun = {
  armed: boolean;
  /** The shots that await their answer. */
  sent: readonly Cell[];
  /** Fires at a square, or under Salvo aims at it or takes it back. */
  press(cell: Cell): void;
  salvo: Salvo | null;
};

/** A salvo being aimed. `fire` is null until it is full. */
export type Salvo = { aimed: readonly Cell[]; due: number; fire: (() => void) | null };
