import fc from "fast-check";
import { expect, test } from "vitest";
import {
  dueWork,
  followPlan,
  isFromLaterRelease,
  play,
  restoreRoom,
  runDueWork,
  localPlan,
} from "@/lib/client/localRoom";
import { fleet } from "@/lib/games/fleet";

let ids = 0;
const entropy = { id: () => `id-${ids++}`, seed: () => "0123456789abcdef".repeat(2) };
const PLAN = localPlan(fleet, {}, "easy", 700);
const OTHER_PLAN = localPlan(fleet, { allowAdjacent: true }, "max", 0);

const opened = () => followPlan(null, PLAN, 1000, entropy);
const stored = (local) => JSON.parse(JSON.stringify(local.log));
const send = (local, command, now = local.room.at) => play(local, command, PLAN, now, entropy);

function move(local, now?) {
  const [action] = fleet.legal(local.room.match.state, 0);
  return send(local, { type: "act", action }, now).value;
}

function playOut(local) {
  const settled = runDueWork(local, Infinity, entropy);
  return settled.room.match.outcome ? settled : playOut(move(settled));
}

const FINISHED = playOut(opened());

test("the computer moves when its pause is over, and not before", () => {
  const local = opened();
  expect(dueWork(local).at).toBe(1700);
  expect(runDueWork(local, 1699, entropy)).toBe(local);
  expect(runDueWork(local, 1700, entropy).room.match.toAct).toEqual([0]);
});

test("a stored game opens as it was left", () => {
  expect(restoreRoom(fleet, stored(FINISHED))).toEqual(FINISHED);
});

test("a damaged log is kept up to its last good event", () => {
  const log = stored(FINISHED);
  fc.assert(
    fc.property(fc.nat(log.length - 1), fc.jsonValue(), (index, junk) => {
      const restored = restoreRoom(fleet, log.with(index, junk));
      expect(restored?.log ?? null).toEqual(index < 2 ? null : log.slice(0, index));
    }),
    { numRuns: 40 },
  );
});

test("a log from a later release is told from a damaged one", () => {
  const [first] = stored(FINISHED);
  const logs = [[{ ...first, format: first.format + 1 }], [first], [null], ["text"], []];
  expect(logs.map(isFromLaterRelease)).toEqual([true, false, false, false, false]);
});

test("new settings apply until the player's first move, and not after", () => {
  const untouched = runDueWork(opened(), Infinity, entropy);
  expect(followPlan(untouched, PLAN, 5000, entropy)).toBe(untouched);
  expect(followPlan(untouched, OTHER_PLAN, 5000, entropy).room.match).toMatchObject({
    rules: { allowAdjacent: true },
    players: [{ kind: "guest" }, { level: "max" }],
  });
  const touched = move(untouched);
  expect(followPlan(touched, OTHER_PLAN, 5000, entropy)).toBe(touched);
});

test("rules that the game does not accept give way to its defaults", () => {
  expect(localPlan(fleet, { allowAdjacent: "yes" }, "easy", 700)).toEqual(PLAN);
});

test("playing again starts a new log, and the loser opens", () => {
  const { winners } = FINISHED.room.match.outcome;
  const again = send(FINISHED, { type: "rematch" }).value;
  expect(again.log).toHaveLength(2);
  expect(again.room.match.first).toBe(1 - winners[0]);
});

test("a game in progress cannot be replaced by a rematch", () => {
  expect(send(move(opened()), { type: "rematch" })).toEqual({ ok: false, reason: "wrong-phase" });
});

test("a device's clock that is set back does not reorder the log", () => {
  expect(move(opened(), 5).log.map(({ at }) => at)).toEqual([1000, 1000, 1000]);
});
