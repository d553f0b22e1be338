import type { Page } from "@playwright/test";
import { EAST, volley, WEST } from "../../support/fleets";
import { post } from "./app";
import { viewOf } from "./versus";

/** Matches played to their end through the API. Each gives its id. The first player is Ana. */

async function seat(people: Page[], game: string, rules: object) {
  const names = ["Bruno", "Carla", "Dani", "Elena", "Fer"];
  const { code } = await post(people[0], "room/create", { game, name: "Ana", rules });
  for (const [index, person] of people.slice(1).entries())
    await post(person, "room/join", { code, name: names[index] });
  return {
    code,
    view: () => viewOf(people[0], code),
    act: async (seat: number, action: object) =>
      (await post(people[seat], "room/act", { code, action })).view,
  };
}

/** Ana sinks Bruno's fleet in 17 shots. */
export async function playFleet(people: Page[], rules = {}) {
  const { act, view } = await seat(people, "fleet", rules);
  await act(0, { type: "place", placements: WEST });
  await act(1, { type: "place", placements: EAST });
  for (const shot of volley(EAST)) await act(0, shot);
  return (await view()).matchId;
}

/** Blue takes the left side of a board of 3, in five moves. */
export async function playY(people: Page[], rules = {}) {
  const { act, view } = await seat(people, "y", { size: 3, swap: false, first: "host", ...rules });
  const cells = [
    [0, 0],
    [1, 1],
    [1, 0],
    [2, 2],
    [2, 0],
  ];
  for (const [index, [row, col]] of cells.entries())
    await act(index % 2, { type: "place", row, col });
  return (await view()).matchId;
}

function answerTo({ id, options }, seat: number) {
  const guess = options ? { optionId: options[seat % 2].id } : { value: 10 ** (seat + 1) };
  return { type: "answer", questionId: id, ...guess };
}

/** Two rounds, with no pause at their reveals. */
export async function playQuiz(people: Page[], game: string) {
  const rules = { rounds: 2, revealSeconds: 0, secondsPerQuestion: 60, autoStart: false };
  const { code, act } = await seat(people, game, rules);
  let { view } = await post(people[0], "room/start", { code });
  while (!view.outcome)
    view = await act(view.toAct[0], answerTo(view.state.question, view.toAct[0]));
  return view.matchId;
}

/** One answer, and then it is given up. */
export async function playSolo(page: Page, mode: string) {
  await post(page, "guest", { name: "Ana" });
  const { matchId, question } = await post(page, `game/${mode}/start`, {});
  const guess = question.options ? { selectedOptionId: question.options[0].id } : { userValue: 50 };
  await post(page, `game/${mode}/answer`, { matchId, questionId: question.id, ...guess });
  await post(page, `game/${matchId}/resign`, {});
  return matchId;
}

/** Six people. Each lane fights one round, and Red then gives up two of them. */
export async function playArena(people: Page[]) {
  const rules = { pickSeconds: 120, secondsPerQuestion: 60, revealSeconds: 0 };
  const { act, view } = await seat(people, "arena", rules);
  const seats = [...people.keys()];
  for (const seat of seats)
    await act(seat, { type: "duckie", duckie: ["sparky", "ember", "patch"][seat % 3] });
  for (const seat of seats)
    await act(seat, { type: "lane", lane: ["TOP", "MID", "BOTTOM"][seat % 3] });
  const { lanes } = (await view()).state;
  for (const seat of seats) await act(seat, answerTo(lanes[seat % 3].duel.question, seat));
  await act(3, { type: "resign" });
  return (await act(4, { type: "resign" })).matchId;
}
