import type { Cell } from "@/lib/games/y/board";

export const LESSON_SIZE = 5;

type Lesson = {
  readonly name: "goal" | "corner" | "bridge" | "answer";
  readonly layout: string;
  /** Red's move, where the lesson is to answer it. */
  readonly last?: Cell;
  readonly answer: Cell;
  /** Cells to point out once it is solved. */
  readonly shows?: readonly Cell[];
};

/** Blue is to move in each. */
export const LESSONS: readonly [Lesson, ...Lesson[]] = [
  { name: "goal", layout: "./BB/RBR/.RB./..R..", answer: { row: 4, col: 3 } },
  { name: "corner", layout: "./../.R./.RRR/BBBB.", answer: { row: 4, col: 4 } },
  {
    name: "bridge",
    layout: "./R./BBB/R..R/.....",
    answer: { row: 4, col: 2 },
    shows: [
      { row: 3, col: 1 },
      { row: 3, col: 2 },
    ],
  },
  {
    name: "answer",
    layout: "./R./BBB/RR.R/..B..",
    last: { row: 3, col: 1 },
    answer: { row: 3, col: 2 },
  },
];
