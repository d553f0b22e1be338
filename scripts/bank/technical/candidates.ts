import { worded, type Instance, type Template } from "../../../lib/questions/template";
import type { Dice } from "./dice";
import { codeOf, judge, run, withGapFilled, type Verdict } from "./proof";
import type { Draw } from "./recipe";

export type Heading = Omit<Template, "instances">;

/** A question that could go in the bank. `fillers` counts options that no misreading gives. */
export type Candidate = { instance: Instance; fillers: number; holds: Draw["holds"] };

const SETS_PER_DRAW = 24;

/** What a 360 px phone shows whole, and a player reads in the time. */
function fits({ text, explanation }: Heading, instance: Instance): boolean {
  const code = instance.snippet?.split("\n") ?? [];
  const within = (most: number, texts: string[]): boolean =>
    texts.every(({ length }) => length <= most);
  return (
    code.length <= 6 &&
    within(34, code) &&
    within(30, instance.options) &&
    within(80, Object.values(worded(text, instance))) &&
    within(140, Object.values(worded(explanation, instance)))
  );
}

/** The result, and what the code gives when it is misread. */
async function results(heading: Heading, draw: Draw): Promise<string[]> {
  const code = codeOf(draw);
  const given = [await run(heading, draw, code)];
  for (const [from, to] of draw.slips ?? []) {
    const misread = code.replace(from, () => to);
    given.push(await run(heading, draw, misread));
  }
  return given;
}

/** Near misses of a count, without which it would always be the least or the greatest option. */
function neighbours(answer = ""): string[] {
  if (!/^(?:0|-?[1-9]\d?)$/.test(answer)) return [];
  const near = [-2, -1, 1, 2, 3].map((by) => Number(answer) + by);
  return near.filter((each) => each >= 0 || answer.startsWith("-")).map(String);
}

/** The ways to make a question of a draw. None, where too few of its options are wrong or it is too long. */
export async function candidates(heading: Heading, thrown: Draw, dice: Dice): Promise<Candidate[]> {
  const draw = { ...thrown };
  const offered = (draw.options ?? []).map(String);
  if (heading.proof === "gap") {
    const goal = await run(heading, draw, withGapFilled(draw, offered[0] ?? ""));
    draw.values = { ...draw.values, goal };
  }
  const computed = heading.proof === "result" ? await results(heading, draw) : [];
  // A query without rows leaves nothing to show as an option.
  if (computed[0] === "") return [];
  const meant = [...computed, ...offered];
  const all = new Set([...meant, ...neighbours(computed[0])].filter((option) => option !== ""));
  const verdicts = await judge(heading, draw, [...all]);
  const right = verdicts.filter((verdict) => verdict.right);
  const wrong = verdicts.filter((verdict) => !verdict.right);
  if (right.length === 0)
    throw new Error(`${heading.id} offers no right option: ${[...all].join()}`);
  // The explanation of a gap is about its first option, so no other may do as well.
  if (heading.proof === "gap" && right.length > 1) return [];

  const { snippet, tables, program, values, holds } = draw;
  const isFiller = ({ option }: Verdict): boolean => !meant.includes(option);
  return Array.from({ length: SETS_PER_DRAW }).flatMap((): Candidate[] => {
    const answer = right.find(({ option }) => option === computed[0]) ?? dice.pick(right);
    const [b, c, d] = dice.some(3, wrong);
    if (!b || !c || !d || new Set([b.meaning, c.meaning, d.meaning]).size < 3) return [];
    const options: Instance["options"] = [answer.option, b.option, c.option, d.option];
    const instance = { snippet, tables, program, values, options };
    const fillers = [b, c, d].filter(isFiller).length;
    return fillers < 3 && fits(heading, instance) ? [{ instance, fillers, holds }] : [];
  });
}
