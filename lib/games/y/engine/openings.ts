import { cellsOf, type Cell } from "../board";
import { distancesOf } from "./geometry";

/**
 * The first moves that win against perfect play with no swap, each as its distances from the three
 * sides, smallest first. Sizes 8 and 9 are from HexWiki's page on Y.
 */
const WINNING: Readonly<Record<number, readonly string[]>> = {
  2: ["001"],
  3: ["011"],
  4: ["012", "111"],
  5: ["112"],
  6: ["122"],
  7: ["114", "123", "222"],
  8: ["124", "223"],
  9: ["224", "233"],
};

/** Null where the table does not reach. */
export function isWinningOpening(size: number, cell: Cell): boolean | null {
  return WINNING[size]?.includes(distancesOf(size, cell).join("")) ?? null;
}

/**
 * First moves for when the rival may swap: too weak to be worth taking, and as strong as can be.
 * They are the losing cells nearest the middle, on the second row at most.
 */
export function modestOpenings(size: number): Cell[] {
  const modest = cellsOf(size).filter(
    (cell) => distancesOf(size, cell)[0]! <= 1 && !isWinningOpening(size, cell),
  );
  const spread = (cell: Cell): number => Math.hypot(...distancesOf(size, cell));
  const least = Math.min(...modest.map(spread));
  return modest.length > 0 ? modest.filter((cell) => spread(cell) === least) : cellsOf(size);
}
