import { hitsIn } from "../shots";
import { gradeOf, qualityOf, type JudgedShot, type JudgedVolley } from "./volleys";

export type Score = {
  readonly shots: number;
  readonly hits: number;
  /** The hits that those shots would get on average. */
  readonly expected: number;
  /** The hits minus the expected hits. */
  readonly luck: number;
  /** The mean quality of the shots, from 0 to 1, whatever came of them. */
  readonly aim: number;
};

function sum(shots: readonly JudgedShot[], valueOf: (shot: JudgedShot) => number): number {
  return shots.reduce((total, shot) => total + valueOf(shot), 0);
}

/** Null for a player who never fired. */
export function scoreOf(volleys: readonly JudgedVolley[]): Score | null {
  const shots = volleys.flatMap((volley) => volley.shots);
  const choices = shots.filter(({ bestChance }) => bestChance > 0);
  if (choices.length === 0) return null;
  const hits = hitsIn(shots.map(({ shot }) => shot));
  const expected = sum(shots, ({ chance }) => chance);
  const aim = sum(choices, qualityOf) / choices.length;
  return { shots: shots.length, hits, expected, luck: hits - expected, aim };
}

/** The indexes of the volleys with a poor shot that gave up the most chance, in the order fired. */
export function costliest(volleys: readonly JudgedVolley[], most: number): number[] {
  const isPoor = (shot: JudgedShot): boolean =>
    ["weak", "wasted"].includes(gradeOf(qualityOf(shot)));
  return volleys
    .map(({ shots }, index) => ({
      index,
      cost: sum(shots.filter(isPoor), ({ chance, bestChance }) => bestChance - chance),
    }))
    .filter(({ cost }) => cost > 0)
    .sort((a, b) => b.cost - a.cost)
    .slice(0, most)
    .map(({ index }) => index)
    .sort((a, b) => a - b);
}

/** Smaller gaps than these between two players count as level. */
const CLEAR_GAP = { aim: 0.05, luck: 1.5 };

type Cause = "both" | "aim" | "aimOverLuck" | "luck" | "luckOverAim" | "level" | "timing";

/** Why the winner won: by aim, by luck, by both, or by neither. */
export function causeOf(winner: Score, loser: Score): Cause {
  const lead = (figure: keyof typeof CLEAR_GAP): number => {
    const gap = winner[figure] - loser[figure];
    return Math.abs(gap) < CLEAR_GAP[figure] ? 0 : gap;
  };
  const [aim, luck] = [lead("aim"), lead("luck")];
  if (aim > 0) return luck > 0 ? "both" : luck < 0 ? "aimOverLuck" : "aim";
  if (luck > 0) return aim < 0 ? "luckOverAim" : "luck";
  return aim === 0 && luck === 0 ? "level" : "timing";
}
