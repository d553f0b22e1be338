import { expect, test } from "vitest";
import {
  canUndo,
  followPlan,
  holderOf,
  hasProgress,
  localPlan,
  lastEventId,
  play,
  record,
  restoreRoom,
  undo,
} from "@/lib/client/localRoom";
import { y } from "@/lib/games/y";
import { findPerson } from "@/lib/rooms/room";
import { searchIn } from "@/lib/rooms/search";
import { countedEntropy } from "../support/entropy";

const entropy = countedEntropy();
const solo = (rules) => localPlan(y, rules, "easy", 0);
const SHARED = localPlan(y, {}, null, 0);

const opened = (plan, before = null) => followPlan(before, plan, 0, entropy);
const stone = (col) => ({ type: "place", row: 8, col });
const act = (local, action) => play(local, { type: "act", action }, SHARED, 0, entropy).value;
const answer = (local, action) => record(local, { type: "acted", seat: 1, action }, 0, entropy);

test("the rule says who starts, also when it changes in an untouched game", () => {
  const theirs = answer(opened(solo({ first: "guest" })), stone(0));
  expect([theirs.room.match.first, hasProgress(theirs)]).toEqual([1, false]);
  const mine = opened(solo({ first: "host" }), theirs);
  expect([mine.room.match.first, mine.log.length]).toEqual([0, 2]);
  expect(opened(solo({ first: "guest" }), mine).room.match.first).toBe(1);
  const drawn = Array.from({ length: 20 }, () => opened(solo({ first: "random" }), mine));
  expect(new Set(drawn.map(({ room }) => room.match.first))).toEqual(new Set([0, 1]));
});

test("the rule says who starts the next game too, whoever lost", () => {
  const plan = solo({ first: "guest" });
  const lost = act(answer(opened(plan), stone(0)), { type: "resign" });
  expect(play(lost, { type: "rematch" }, plan, 0, entropy).value.room.match.first).toBe(1);
});

test("undo takes back the player's move with its answer, and never the computer's opening", () => {
  const start = answer(opened(solo({ first: "guest" })), stone(0));
  const moved = act(start, stone(1));
  expect(undo(moved)).toEqual(start);
  expect(undo(answer(moved, stone(2)))).toEqual(start);
  expect(undo(act(start, { type: "resign" }))).toEqual(start);
  expect([canUndo(start), undo(start)]).toEqual([false, start]);
});

test("another move after an undo is another moment", () => {
  const first = act(opened(solo({})), stone(0));
  expect(lastEventId(act(undo(first), stone(1)))).not.toBe(lastEventId(first));
});

test("people who share the device each move in their own seat, and undo one move at a time", () => {
  const blue = act(opened(SHARED), stone(0));
  expect(findPerson(blue.room, holderOf(blue.room).id).seat).toBe(1);
  const red = act(blue, stone(1));
  expect(red.log.slice(-2)).toMatchObject([{ seat: 0 }, { seat: 1 }]);
  expect(undo(red)).toEqual(blue);
  expect(restoreRoom(y, JSON.parse(JSON.stringify(red.log)))).toEqual(red);
});

test("a shared game is kept once Red alone has moved", () => {
  const moved = act(opened(localPlan(y, { first: "guest" }, null, 0)), stone(0));
  expect(opened(SHARED, moved)).toBe(moved);
});

test("in a turn of several stones, undo takes back one, with all of the computer's answer", () => {
  const start = answer(opened(solo({ variant: "master", first: "guest" })), stone(0));
  const one = act(start, stone(1));
  const answered = answer(answer(act(one, stone(2)), stone(3)), stone(4));
  expect(undo(answered)).toEqual(one);
  expect(undo(one)).toEqual(start);
  expect(canUndo(start)).toBe(false);
});

test("the computer pauses half as long before a stone that follows its own", () => {
  const moved = act(opened(localPlan(y, { variant: "master" }, "easy", 700)), stone(0));
  const waits = [moved, answer(moved, stone(1))].map((at) => searchIn(at.room).notBefore);
  expect(waits).toEqual([700, 350]);
});
