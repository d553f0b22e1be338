import { rivalOf } from "../../game";
import {
  cellAt,
  cellNamed,
  groupAt,
  indexOf,
  joinsAllSides,
  nameOf,
  withStone,
  type Position,
} from "../board";
import { boardOf, writeLayout } from "../layout";

/** Blue is to move, and has one winning move. Cells are given by their index. */
export type Puzzle = {
  readonly position: Position;
  /** Red's move that led here. */
  readonly last: number;
  readonly answer: number;
  readonly difficulty: number;
};

/** The number of grades of difficulty: one for each day of the week. */
export const GRADES = 7;

/** Writes a puzzle as a line of `set.json`: `LAYOUT LAST ANSWER DIFFICULTY`. */
export function writePuzzle({ position, last, answer, difficulty }: Puzzle): string {
  const names = [last, answer].map((cell) => nameOf(position.size, cellAt(cell)));
  return [writeLayout(position), ...names, difficulty].join(" ");
}

export function readPuzzle(line: string): Puzzle {
  const [layout = "", last = "", answer = "", difficulty] = line.split(" ");
  const size = layout.split("/").length;
  function indexNamed(name: string): number {
    const cell = cellNamed(size, name);
    if (!cell) throw new RangeError(`Not a puzzle: ${line}`);
    return indexOf(cell);
  }
  return {
    position: { ...boardOf({ size, layout }), turn: 0 },
    last: indexNamed(last),
    answer: indexNamed(answer),
    difficulty: Number(difficulty),
  };
}

export function after(position: Position, cell: number): Position {
  return { ...withStone(position, cellAt(cell), position.turn), turn: rivalOf(position.turn) };
}

export function winsAtOnce(position: Position, cell: number, seat = position.turn): boolean {
  return joinsAllSides(groupAt(position, cellAt(cell), seat));
}
