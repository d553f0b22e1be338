import { useLocale, useMessages } from "@/hooks/useMessages";
import { nameOf, sidesOf, type Cell, type Side } from "@/lib/games/y/board";
import { boardTexts } from "@/lib/i18n/y";
import { COLOUR_NAMES } from "../listing";
import { sameCell } from "./geometry";
import type { Scene, Spot } from "./scene";

export type NoteOf = (cell: Cell) => string | undefined;

/** All that the eye sees on a cell, for a screen reader. */
export function useSpotLabel(
  { size, last, recent, winner, fatal }: Scene,
  marked: readonly Cell[],
  noteOf: NoteOf | undefined,
): (spot: Spot) => string {
  const t = useMessages(boardTexts);
  const colours = useMessages(COLOUR_NAMES);
  const list = new Intl.ListFormat(useLocale());
  const named = (sides: Side[]): string => list.format(sides.map((side) => t.sides[side]));
  return ({ cell, group, closed }) => {
    const sides = group?.sides ?? sidesOf(size, cell);
    return [
      nameOf(size, cell),
      group ? colours[group.seat] : t[closed ?? "free"],
      sameCell(cell, last) && t.lastMove,
      recent.some((each) => sameCell(cell, each)) && t.recent,
      noteOf?.(cell),
      marked.some((each) => sameCell(cell, each)) && t.marked,
      group && group === winner && (fatal ? t.losing : t.winning),
      sides.length > 0 && (group ? t.groupTouches : t.touches)(named(sides), sides.length),
    ]
      .filter(Boolean)
      .join(", ");
  };
}
