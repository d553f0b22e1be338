import { expect } from "vitest";
import { Site } from "./site";

/** Two instances on one store, with one clock and one mailbox. */
export function twoSites(storage, options = {}) {
  const here = new Site(storage, options);
  const there = new Site(storage, { ...options, time: here.time });
  there.emails = here.emails;
  return [here, there];
}

export const range = (length) => Array.from({ length }, (_, index) => index);

/** How many replies had each error, or `ok`. */
export function tally(replies) {
  const counts = {};
  for (const { error = "ok" } of replies) counts[error] = (counts[error] ?? 0) + 1;
  return counts;
}

export const CLOCK = { type: "turn", seconds: 30 };

/** Each of these players makes their first move, without which a match is not rated. */
export async function openingMoves(...players) {
  const waiting = [...players];
  while (waiting.length > 0) {
    const views = await Promise.all(waiting.map((player) => player.view()));
    const index = views.findIndex(({ legal }) => legal.length > 0);
    expect((await waiting.splice(index, 1)[0].act(views[index].legal[0])).status).toBe(200);
  }
}

/** Both make one move, and the guest resigns against the host. Gives the match's last view. */
export async function resigned(host, guest, plan = { game: "y", rules: { clock: CLOCK } }) {
  const { code } = await host.create(plan);
  await guest.in(code).post("join");
  await openingMoves(host.in(code), guest.in(code));
  return (await guest.in(code).act({ type: "resign" })).view;
}
