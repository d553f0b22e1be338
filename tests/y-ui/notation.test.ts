import fc from "fast-check";
import { expect, test } from "vitest";
import { recordOf } from "@/components/y/notation/record";
import { givenName } from "@/components/y/notation/givenName";
import { readGame } from "@/components/y/notation/ImportDialog";
import {
  deviceView,
  followPlan,
  importRoom,
  localPlan,
  play,
  restoreRoom,
} from "@/lib/client/localRoom";
import { y } from "@/lib/games/y";
import { VARIANTS } from "@/lib/games/y/variants";
import { ygnDate } from "@/lib/games/y/ygn/record";
import { writeYgn } from "@/lib/games/y/ygn/write";
import { isFinished } from "@/lib/rooms/room";
import { viewRoom } from "@/lib/rooms/view-room";
import { countedEntropy } from "../support/entropy";

const entropy = countedEntropy();
const PLAN = localPlan(y, { size: 13, first: "guest" }, "easy", 0);
const viewing = { code: "", viewer: null, locale: "en", now: 0, legal: false, nameOf: () => "Ana" };
const viewOf = ({ room }) => viewRoom(room, viewing);
const load = (text) => importRoom(PLAN, readGame(text).value, 0, entropy);

const anyGame = fc
  .tuple(
    fc.record({
      size: fc.integer({ min: 2, max: 6 }),
      first: fc.constantFrom("host", "guest"),
      swap: fc.boolean(),
      variant: fc.constantFrom(...VARIANTS),
    }),
    fc.array(fc.nat(), { maxLength: 16 }),
    fc.boolean(),
  )
  .map(([rules, picks, resigns]) => {
    const plan = localPlan(y, rules, null, 0);
    const act = (local, action) => play(local, { type: "act", action }, plan, 0, entropy).value;
    const played = picks.reduce(
      (local, pick) => {
        const { state } = local.room.match;
        const legal = y.legal(state, state.position.turn);
        return isFinished(local.room) ? local : act(local, legal.at(-(pick % legal.length)));
      },
      followPlan(null, plan, 0, entropy),
    );
    return viewOf(resigns && !isFinished(played.room) ? act(played, { type: "resign" }) : played);
  });

test("an exported game is imported with its moves and its result", () => {
  fc.assert(
    fc.property(anyGame, (view) => {
      const { state, outcome } = viewOf(load(writeYgn(recordOf(view, view.state))));
      expect({ state, outcome }).toEqual({ state: view.state, outcome: view.outcome });
    }),
  );
});

test("an exported position is imported with its turn, and any swap still to come", () => {
  fc.assert(
    fc.property(
      anyGame.filter(({ outcome }) => !outcome),
      ({ state: { yen, canSwap } }) => {
        expect(viewOf(load(JSON.stringify(yen))).state).toMatchObject({ yen, canSwap });
      },
    ),
  );
});

test("a game from a position keeps that position when it is exported again", () => {
  const view = viewOf(load('{"size":3,"turn":1,"layout":"B/../..R"}'));
  expect(viewOf(load(writeYgn(recordOf(view, view.state)))).state).toEqual(view.state);
});

test("an imported game keeps its names and its date through a reload, and the next game has neither", () => {
  const plan = localPlan(y, {}, null, 0);
  const text = '[Size "2"][Blue "Ana"][Red "Red"][Date "1999.??.??"] a1 b1 a2';
  const { log } = importRoom(plan, readGame(text).value, 0, entropy);
  const reopened = restoreRoom(y, JSON.parse(JSON.stringify(log)));
  const exported = (local) => {
    const view = deviceView(local, "es", ["Azul", "Rojo"]);
    return recordOf(view, view.state);
  };
  expect(exported(reopened)).toMatchObject({ names: ["Ana", "Rojo"], date: "1999.??.??" });
  const next = play(reopened, { type: "rematch" }, plan, 0, entropy).value;
  expect(exported(next)).toMatchObject({ names: ["Azul", "Rojo"], date: ygnDate(new Date(0)) });
});

test("an imported game's variant and rolls do not reach the next game", () => {
  const over = load('[Size "2"][Variant "dice"] (2) a1 a2');
  expect(over.room.match.rules).toMatchObject({ variant: "dice", rolls: [2] });
  const next = play(over, { type: "rematch" }, PLAN, 0, entropy).value;
  expect(next.room.match.rules).toEqual(PLAN.rules);
});

test("the settings leave an imported position alone, even before its first move", () => {
  const { log } = load('{"size":3,"turn":0,"layout":"./../..."}');
  const reopened = restoreRoom(y, JSON.parse(JSON.stringify(log)));
  expect(followPlan(reopened, PLAN, 0, entropy)).toBe(reopened);
});

test.each([
  ['\ufeff {"size":2,"turn":0,"players":["B","R"],"layout":"./.."}', undefined],
  ['{a note: layout: none}\n[Size "2"] a1', undefined],
  ['{"size":2,"turn":0,"players":[B, R]}', "json"],
  ['"size":2,"turn":0,"layout":"./.."', "json"],
  ['{"size":2,"turn":0,"layout":"B/B."}', "already-won"],
  ["1. a1 b1", "size"],
  [" ", "empty"],
])("%j goes to the reader that it was meant for", (text, kind) => {
  expect(readGame(text).error?.kind).toBe(kind);
});

test("a date is the device's own day", () => {
  expect(ygnDate(new Date(2030, 0, 5, 23, 59))).toBe("2030.01.05");
});

test.each([
  ["Ana\u202eoyoR", "Ana oyoR"],
  ["x".repeat(170), "x".repeat(20)],
  ["\u200b", null],
  [" Azul ", null],
])("a file's name for Blue is held to the rule for names: %j", (written, name) => {
  expect(givenName(written, 0)).toBe(name);
});

test("the cells that a YEN's Honey blocks are holes in the imported game", () => {
  const honey = { enabled: true, blockedCells: [{ row: 2, col: 1 }] };
  const yen = {
    size: 3,
    turn: 1,
    layout: "B/../...",
    rules: { pieRule: { enabled: true }, honey },
  };
  expect(viewOf(load(JSON.stringify(yen))).state).toMatchObject({
    yen: { layout: "B/../.H.", rules: { variant: "holey" } },
    canSwap: true,
  });
});
