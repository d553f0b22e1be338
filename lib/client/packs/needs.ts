import type { SharedPack } from "../../api/packs";

/** The rules say it too, but would bring every game into the page. A Party takes either kind. */
const NEEDS: Readonly<Record<string, "choice" | "number">> = {
  survival: "choice",
  precision: "number",
  "binary-duel": "choice",
  "precision-duel": "number",
  sabotage: "choice",
  arena: "choice",
};

/** The kind of question that a game needs and a pack has none of. */
export function lackFor(game: string, pack: SharedPack): "choice" | "number" | null {
  const kind = NEEDS[game];
  return kind && pack[kind] === 0 ? kind : null;
}
