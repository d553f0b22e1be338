import { expect, test } from "vitest";
import { PACES, winRate } from "@/bench/arena/balance";
import { DUCKIES } from "@/lib/games/arena/names";

const PAIRINGS = DUCKIES.flatMap((one, index) =>
  DUCKIES.slice(index + 1).map((other) => [one, other]),
);

test.each(PAIRINGS)("%s and %s each win 45 to 55% when both are 65% right", (...duckies) => {
  const rate = winRate(
    duckies.map((duckie) => ({ duckie, right: 0.65, paces: PACES })),
    4000,
  );
  expect(Math.abs(rate - 0.5)).toBeLessThanOrEqual(0.05);
});

test.each(DUCKIES)("with %s, seven in ten right in 9 s beat six in ten in 3 s", (duckie) => {
  const careful = { duckie, right: 0.7, paces: [9] };
  expect(winRate([careful, { duckie, right: 0.6, paces: [3] }], 3000)).toBeGreaterThan(0.5);
});
