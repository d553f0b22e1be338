import { accept } from "../result";
import { cellCount, MAX_SIZE, MIN_SIZE, type Board, type Stone } from "./board";
import { invalid, type Parsed } from "./notation-errors";
import type { Variant } from "./variants";

const STONES: Readonly<Record<string, Stone>> = { B: 0, R: 1, ".": null };
const HOLE = "H";

/** Writes a YEN's layout: the rows from the apex, separated by slashes, as in `B/BR/.R.`. */
export function writeLayout({ size, stones, holes }: Board): string {
  const letters = stones
    .map((stone, index) => (stone !== null ? "BR"[stone] : holes?.includes(index) ? HOLE : "."))
    .join("");
  return Array.from({ length: size }, (_, row) =>
    letters.slice(cellCount(row), cellCount(row + 1)),
  ).join("/");
}

export function readSize(typed: unknown): Parsed<number> {
  const size = typeof typed === "string" && /^\s*\d+\s*$/.test(typed) ? Number(typed) : typed;
  const fits =
    typeof size === "number" && Number.isInteger(size) && size >= MIN_SIZE && size <= MAX_SIZE;
  return fits ? accept(size) : invalid({ kind: "size" });
}

/** Reads a layout. It accepts either case, any spaces, and line breaks with or instead of the slashes. */
export function readLayout(size: number, layout: string, variant?: Variant): Parsed<Board> {
  const rows = layout
    .replaceAll("…", "...")
    .replace(/\s+/g, (space) => (/[\r\n]/.test(space) ? "\n" : ""))
    .trim()
    .split(/\n?\/\n?|\n/)
    .map((row) => [...row]);
  if (rows.length !== size)
    return invalid({ kind: "row-count", expected: size, found: rows.length });

  const stones: Stone[] = [];
  const holes: number[] = [];
  for (const [index, letters] of rows.entries()) {
    const row = index + 1;
    for (const letter of letters) {
      const blocked = variant === "holey" && letter.toUpperCase() === HOLE;
      if (blocked) holes.push(stones.length);
      const stone = blocked ? null : STONES[letter.toUpperCase()];
      if (stone === undefined) return invalid({ kind: "stone", row, found: letter });
      stones.push(stone);
    }
    if (letters.length !== row) return invalid({ kind: "row-length", row, found: letters.length });
  }
  return accept({ size, stones, ...(holes.length > 0 && { holes }) });
}

/** Reads a layout that is known to be valid, such as one in a room's rules or a view. It throws otherwise. */
export function boardOf({ size, layout }: { size: number; layout: string }): Board {
  const board = readLayout(size, layout, "holey");
  if (!board.ok) throw new RangeError(`Not a layout of size ${size}`);
  return board.value;
}
