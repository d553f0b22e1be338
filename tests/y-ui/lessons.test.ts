import { expect, test } from "vitest";
import { sceneOf } from "@/components/y/board/scene";
import { LESSON_SIZE, LESSONS } from "@/components/y/tutorial/Tutorial";
import { freeCells, indexOf, neighboursOf, stoneAt, withStone } from "@/lib/games/y/board";
import { boardOf } from "@/lib/games/y/layout";

const boardFor = ({ layout }) => boardOf({ size: LESSON_SIZE, layout });

test.each(LESSONS.filter(({ name }) => name !== "bridge"))(
  "the lesson $name accepts the only move that wins",
  (lesson) => {
    const board = boardFor(lesson);
    const wins = freeCells(board).filter((cell) => sceneOf(withStone(board, cell, 0), cell).winner);
    expect(wins).toEqual([lesson.answer]);
  },
);

test("the bridge lesson accepts the only bridge, and shows its two cells", () => {
  const lesson = LESSONS.find(({ name }) => name === "bridge");
  const board = boardFor(lesson);
  const around = (cell) => neighboursOf(LESSON_SIZE, cell);
  const touchesBlue = (cell) => around(cell).some((next) => stoneAt(board, next) === 0);
  const links = (cell) =>
    around(cell).filter((next) => stoneAt(board, next) === null && touchesBlue(next));
  const bridges = freeCells(board).filter((cell) => !touchesBlue(cell) && links(cell).length === 2);
  expect(bridges).toEqual([lesson.answer]);
  expect(links(lesson.answer).map(indexOf)).toEqual(lesson.shows.map(indexOf));
});
