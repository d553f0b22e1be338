import { Site } from "./site";

/** Two instances on one store, with one clock and one mailbox. */
export function twoSites(storage, options = {}) {
  const here = new Site(storage, options);
  const there = new Site(storage, { ...options, time: here.time });
  there.letters = here.letters;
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

/** The guest resigns a game against the host. Gives its last view. */
export async function resigned(host, guest, plan = { game: "y", rules: { clock: CLOCK } }) {
  const { code } = await host.create(plan);
  await guest.in(code).post("join");
  return (await guest.in(code).act({ type: "resign" })).view;
}
