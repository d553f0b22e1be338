import fc from "fast-check";
import { expect, test } from "vitest";
import {
  afterIdlePeriods,
  afterResults,
  FIRST_RATING,
  isProvisional,
} from "@/lib/server/records/ratings";

const rated = (rating, deviation, volatility = 0.06) => ({ rating, deviation, volatility });

test("it gives the result of the worked example in Glickman's paper on Glicko-2", () => {
  const bouts = [
    { rival: rated(1400, 30), score: 1 },
    { rival: rated(1550, 100), score: 0 },
    { rival: rated(1700, 300), score: 0 },
  ];
  const { rating, deviation, volatility } = afterResults(rated(1500, 200), bouts, 0.5);
  expect(rating).toBeCloseTo(1464.06, 1);
  expect(deviation).toBeCloseTo(151.52, 2);
  expect(volatility).toBeCloseTo(0.05999, 4);
});

test("a rating is provisional from a deviation of 110", () => {
  expect([FIRST_RATING, rated(1500, 110), rated(1500, 109.9)].map(isProvisional)).toEqual([
    true,
    true,
    false,
  ]);
});

test("rest makes a rating less certain, as periods with no bout do, up to a newcomer's", () => {
  const settled = rated(1700, 60, 0.09);
  expect(afterIdlePeriods(settled, 2).deviation).toBeCloseTo(
    afterResults(afterResults(settled, []), []).deviation,
  );
  expect(afterIdlePeriods(settled, 10_000)).toEqual(rated(1700, 500, 0.09));
});

test("a win never lowers a rating, a loss never raises it, and a draw lies between", () => {
  const any = fc
    .tuple(fc.integer({ min: 400, max: 3200 }), fc.integer({ min: 45, max: 500 }))
    .map(([rating, deviation]) => rated(rating, deviation, 0.09));
  const property = fc.property(any, any, (own, rival) => {
    const [lost, drawn, won] = [0, 0.5, 1].map(
      (score) => afterResults(own, [{ rival, score }]).rating,
    );
    expect(lost <= own.rating && own.rating <= won && lost < drawn && drawn < won).toBe(true);
  });
  fc.assert(property);
});
