import fc from "fast-check";
import { expect, test } from "vitest";
import { RECORDS, recordOf } from "@/components/catalog/records";
import { boardName } from "@/components/profile/Leaderboards";
import { plot } from "@/components/profile/GameCards";
import { catalog } from "@/lib/server/games/catalog";
import { boardsIn } from "@/lib/server/records/standings";

test("every game has a record, whose figures are ones that it keeps", () => {
  expect(RECORDS.map(({ id }) => id).sort()).toEqual(catalog.map(({ id }) => id).sort());
  for (const game of catalog) {
    const kept = Object.keys(game.figures?.career({ total: () => 1, best: () => 1 }) ?? {});
    for (const { key } of recordOf(game.id).figures ?? []) expect(kept).toContain(key);
  }
});

test("no two leaderboards have the same name", () => {
  const names = boardsIn(catalog).map((board) => boardName(board, recordOf(board.game), "en"));
  expect(new Set(names).size).toBe(names.length);
});

test("a chart is ruled at round ratings", () => {
  expect(plot([1450, 1500, 1675])).toMatchObject({
    gridLines: [1700, 1600, 1500, 1400],
    points: [{ x: 0 }, { x: 50 }, { x: 100 }],
  });
});

test("a chart holds every rating, at the height that its grid lines say", () => {
  fc.assert(
    fc.property(fc.array(fc.integer({ min: 0, max: 3500 }), { minLength: 2 }), (ratings) => {
      const { gridLines, points } = plot(ratings);
      const [top, bottom] = [gridLines[0], gridLines.at(-1)];
      expect(gridLines.length).toBeLessThanOrEqual(6);
      points.forEach(({ y }, index) => {
        expect(y).toBeGreaterThan(0);
        expect(y).toBeLessThan(100);
        expect(top - (y / 100) * (top - bottom)).toBeCloseTo(ratings[index]);
      });
    }),
  );
});
