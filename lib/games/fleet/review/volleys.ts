import { numberedSeed, seededRandom } from "../../random";
import { cellIndex, sameCell, type Cell } from "../placement";
import type { FleetRules, Shot } from "../schemas";
import { unshotCells, volleysOf } from "../shots";
import { chancesAfter } from "./chances";

/** The branches that a review follows for each map. `npm run bench:fleet:review` measures the error. */
export const EFFORT = 6000;

const GRADES = ["best", "good", "weak", "wasted"] as const;
export type Grade = (typeof GRADES)[number];

/** The least quality of each grade. That of `best` leaves room for the error of a sampled map. */
const FLOORS: Record<Grade, number> = { best: 0.93, good: 0.7, weak: 0.15, wasted: 0 };

export type JudgedShot = {
  readonly shot: Shot;
  /** The chance of a hit, given only what the shooter knew. */
  readonly chance: number;
  /** The best shot's chance. In a salvo, the worst shot is compared with the best cell passed up, and so on. */
  readonly bestChance: number;
  /** The cell that has that chance. */
  readonly bestCell: Cell;
};

/** A shot, or a salvo, with what was known before it. */
export type JudgedVolley = {
  /** How many shots came before. */
  readonly earlier: number;
  /** The chance of a hit on each cell, by its index. */
  readonly chances: readonly number[];
  readonly shots: readonly JudgedShot[];
  /** The likeliest cells, as many as there were shots, but for any that had no chance. */
  readonly best: readonly Cell[];
};

/** A shot's quality, from 0 to 1. A salvo's spare shot gets 1 when no cell that is left could hold a ship. */
export function qualityOf({ chance, bestChance }: JudgedShot): number {
  return bestChance > 0 ? chance / bestChance : 1;
}

export function gradeOf(quality: number): Grade {
  return GRADES.find((grade) => quality >= FLOORS[grade]) ?? "wasted";
}

function without(cells: readonly Cell[], others: readonly Cell[]): Cell[] {
  return cells.filter((cell) => !others.some((other) => sameCell(cell, other)));
}

/** Judges one player's volleys in order. It is not given the rival's fleet, so hindsight cannot affect it. */
export function* judgeVolleys(
  shots: readonly Shot[],
  rules: FleetRules,
  effort = EFFORT,
): Generator<JudgedVolley> {
  let earlier = 0;
  for (const volley of volleysOf(shots)) {
    const known = shots.slice(0, earlier);
    const chances = chancesAfter(
      known,
      rules,
      effort,
      seededRandom(numberedSeed(earlier), "review"),
    );
    const chanceOf = (cell: Cell): number => chances[cellIndex(cell)] ?? 0;
    const likeliestFirst = (a: Cell, b: Cell): number => chanceOf(b) - chanceOf(a);

    const fired = volley.map(({ cell }) => cell);
    const best = unshotCells(known).sort(likeliestFirst).slice(0, volley.length);
    const passedUp = without(best, fired);
    const strays = without(fired, best).sort(likeliestFirst).reverse();
    yield {
      earlier,
      chances,
      shots: volley.map((shot) => {
        const bestCell = passedUp[strays.indexOf(shot.cell)] ?? shot.cell;
        return { shot, chance: chanceOf(shot.cell), bestCell, bestChance: chanceOf(bestCell) };
      }),
      best: best.filter((cell) => chanceOf(cell) > 0),
    };
    earlier += volley.length;
  }
}
