import { cellNamed, nameOf } from "./board";
import type { YAction } from "./play";

/** A move as YGN and GTP write it: a cell's name, or `swap`. */
export function moveName(size: number, action: YAction): string {
  return action.type === "swap" ? "swap" : nameOf(size, action);
}

/** Null where the name is of no move on this board. */
export function moveNamed(size: number, name: string): YAction | null {
  if (name.toLowerCase() === "swap") return { type: "swap" };
  const cell = cellNamed(size, name);
  return cell && { type: "place", ...cell };
}
