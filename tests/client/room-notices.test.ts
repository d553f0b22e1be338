import { expect, test } from "vitest";
import { isAtStandstill, isWorthChiming, mostPressing, noticeFor } from "@/lib/client/roomNotices";

const person = (name, more = {}) => ({ name, kind: "guest", present: true, left: false, ...more });
const [ANA, BEA, COMPUTER] = [person("Ana"), person("Bea"), person("CPU", { kind: "computer" })];
const AWAY = { present: false };
const ASKS = { wantsRematch: true };

const lobby = {
  ...{ code: "AAAAA", phase: "waiting", seat: 0, host: 0, players: [ANA, BEA] },
  ...{ matchId: null, toAct: [], step: "waiting", deadline: null },
};
const theirTurn = { ...lobby, phase: "battle", matchId: "first", toAct: [1], step: "1" };
const ownTurn = { ...theirTurn, toAct: [0], step: "2" };
const result = { ...theirTurn, phase: "finished", toAct: [] };
const offer = { ...result, players: [ANA, person("Bea", ASKS)] };
const againstComputer = { ...ownTurn, players: [ANA, COMPUTER] };
const party = { ...ownTurn, players: [ANA, BEA, null] };
const crowd = { ...ownTurn, seat: 40, toAct: [40], players: [], crowd: { 40: ANA } };

test.each([
  ["a question with no clock, in a crowd", crowd, "turn"],
  ["an empty lobby", { ...lobby, players: [ANA, null] }, undefined],
  ["a lobby whose host is awaited", lobby, "awaited"],
  ["a lobby whose guest has gone", { ...lobby, players: [ANA, person("Bea", AWAY)] }, undefined],
  ["someone else's lobby", { ...lobby, host: 1 }, undefined],
  ["the same, while away", { ...lobby, host: 1, players: [person("Ana", AWAY), BEA] }, "awaited"],
  ["the rival's turn", theirTurn, "playing"],
  ["the player's turn", ownTurn, "turn"],
  ["a turn against a computer", againstComputer, undefined],
  ["the same, on a clock", { ...againstComputer, deadline: 9 }, "turn"],
  ["a result", result, undefined],
  ["a rival's offer", offer, "rematch"],
  ["the player's own offer", { ...result, players: [person("Ana", ASKS), BEA] }, undefined],
  ["a match that is only watched", { ...ownTurn, seat: null }, undefined],
])("the notice of %s", (_, room, kind) => {
  expect(noticeFor(room)?.kind).toBe(kind);
});

test.each([
  ["a start with the rival to move", lobby, theirTurn, true],
  ["a rematch that starts", result, { ...theirTurn, matchId: "second" }, true],
  ["the turn coming round", theirTurn, ownTurn, true],
  ["an offer", result, offer, true],
  ["a turn that the player walked away from", ownTurn, ownTurn, false],
  ["the turn passing to the rival", ownTurn, theirTurn, false],
  ["a crowd's next question", crowd, { ...crowd, step: "3" }, false],
  ["a Party's next question", { ...party, toAct: [] }, { ...party, step: "3" }, false],
])("whether %s chimes", (_, before, after, chimes) => {
  expect(isWorthChiming(before, noticeFor(after))).toBe(chimes);
});

test("the turn whose clock runs out first is shown, and a turn before anything else", () => {
  const [soon, later] = [5, 9].map((deadline) => ({ ...ownTurn, deadline }));
  const first = (...rooms) => mostPressing(rooms.map(noticeFor)).room;
  expect(first(ownTurn, later, soon)).toBe(soon);
  expect(first(theirTurn, lobby, offer, ownTurn)).toBe(ownTurn);
  expect(first(theirTurn, lobby, offer)).toBe(offer);
});

test("only a turn against computers with no clock needs no following", () => {
  const rooms = [
    againstComputer,
    { ...againstComputer, deadline: 9 },
    { ...againstComputer, toAct: [1] },
    ownTurn,
  ];
  expect(rooms.map(isAtStandstill)).toEqual([true, false, false, false]);
});
