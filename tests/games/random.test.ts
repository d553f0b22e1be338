import { expect, test } from "vitest";
import { below, numberedSeed, seededRandom } from "@/lib/games/random";

const draw = (count, random) => Array.from({ length: count }, () => below(1000, random));

test("a seed's sequence never changes, or stored logs would replay differently", () => {
  const seed = "0123456789abcdef0123456789abcdef";
  expect(draw(5, seededRandom(seed))).toMatchInlineSnapshot(`
    [
      573,
      356,
      468,
      9,
      183,
    ]
  `);
  expect(draw(5, seededRandom(seed, "deal"))).toMatchInlineSnapshot(`
    [
      540,
      966,
      647,
      774,
      214,
    ]
  `);
});

test("every digit of the seed, and the purpose, changes the sequence", () => {
  const zero = numberedSeed(0);
  const seeds = [...zero].map((_, at) => `${zero.slice(0, at)}1${zero.slice(at + 1)}`);
  const randoms = [
    ...[zero, ...seeds].map((seed) => seededRandom(seed)),
    ...["a", "b", "ab", "ba"].map((purpose) => seededRandom(zero, purpose)),
  ];
  expect(new Set(randoms.map((random) => draw(4, random).join())).size).toBe(randoms.length);
});

test("neighbouring seeds give first numbers that are spread evenly", () => {
  const tenths = Array(10).fill(0);
  for (let seed = 0; seed < 10_000; seed++) tenths[below(10, seededRandom(numberedSeed(seed)))]++;
  for (const count of tenths) expect(Math.abs(count - 1000)).toBeLessThan(120);
});
