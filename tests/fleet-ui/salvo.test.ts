import { expect, test } from "vitest";
import { salvoPlan, toggled } from "@/components/fleet/battle/useGun";
import { lastReport, reportsBetween, worstDamage } from "@/components/fleet/battle/news";
import { squaresOf, watersOf } from "@/components/fleet/board/Chart";
import { CELLS, cellIndex } from "@/lib/games/fleet/placement";
import { fireSalvo, provenWater } from "@/lib/games/fleet/shots";
import { EAST, WEST } from "../support/fleets";
import { APART } from "./fleets";

const SALVO = { ...APART, salvo: true };
const at = (...indexes) => indexes.map((index) => CELLS[index]);
const salvos = (fleet, ...each) =>
  each.reduce((shots, cells) => [...shots, ...fireSalvo(fleet, shots, cells)], []);
const viewOf = (shotsFired, shotsReceived) => ({ fleet: WEST, shotsFired, shotsReceived });

test("a second tap takes a shot back, and a tap too many moves the oldest", () => {
  expect(toggled(at(1), CELLS[2], 2)).toEqual(at(1, 2));
  expect(toggled(at(1, 2), CELLS[1], 2)).toEqual(at(2));
  expect(toggled(at(1, 2), CELLS[3], 2)).toEqual(at(2, 3));
});

test("spare shots fall on proved water, where too few targets are left", () => {
  expect(salvoPlan(viewOf([], []), SALVO)).toEqual({ due: 5, spare: [] });
  const empty = provenWater(salvos(EAST, at(95, 96)), SALVO);
  const fired = CELLS.filter((cell) => !empty.includes(cell) && !at(15, 16).includes(cell));
  const shots = salvos(EAST, fired);
  expect(salvoPlan(viewOf(shots, []), SALVO)).toEqual({ due: 2, spare: empty.slice(0, 3) });
});

test("a salvo is one piece of news, and all of it is the last shot", () => {
  const fired = salvos(EAST, at(95, 0), at(96, 1));
  const taken = salvos(WEST, at(0, 99));
  const now = { ...watersOf(viewOf(fired, taken), 0), shooter: 1 };
  const news = reportsBetween({ ...watersOf(viewOf([], []), 0), shooter: 0 }, now, SALVO);
  expect(news.map((report) => [report.shooter, report.shots.length, worstDamage(report)])).toEqual([
    [0, 2, "hit"],
    [1, 2, "hit"],
    [0, 2, "sunk"],
  ]);
  expect(lastReport(now, SALVO)).toEqual(news[2]);
  const last = squaresOf(now.far, SALVO).filter((square) => square.last);
  expect(last.map(({ cell }) => cellIndex(cell))).toEqual([1, 96]);
});
