import type { PackNumber } from "../../question";
import { amountOf, exactly, MARKS, rounded, type Amount, type Mark } from "../amount";
import { problem, type Flaw, type Outcome } from "../finding";
import { unmasked } from "./escapes";

type Common = Pick<PackNumber, "text" | "category" | "explanation">;

/** `1822`, `3.14:0.01` or `1..5`. */
export function numericOutcome(common: Common, saved: string, notes: Flaw[]): Outcome {
  const answer = unmasked(saved).trim();
  const isRange = answer.includes("..");
  const [one = "", other = "", more] = answer.split(isRange ? ".." : ":", 3);
  const [first, second] = [amountIn(one), isRange || other.trim() ? amountIn(other) : exactly(0)];
  if (!first || !second || more !== undefined) return problem("bad-number", answer);

  const draftBy = (mark: Mark): PackNumber => {
    const [from, to] = [first.values[mark], second.values[mark]];
    const size = Math.max(Math.abs(from), Math.abs(to));
    const span = {
      value: rounded((from + to) / 2, size),
      margin: rounded(Math.abs(to - from) / 2, size),
    };
    const margin =
      second.unit === "%" && first.unit !== "%" ? rounded((Math.abs(from) * to) / 100) : to;
    return { ...common, unit: first.unit, ...(isRange ? span : { value: from, margin }) };
  };
  const isClear = [first, second].every(({ values }) => new Set(Object.values(values)).size === 1);
  const mark = isClear ? MARKS[0] : (first.shows ?? second.shows);
  if (mark) return { draft: draftBy(mark), notes };
  const readings = MARKS.map((way) => ({ way, draft: draftBy(way) }));
  return { ...problem("unsure-number", answer), readings };
}

/** In GIFT a point is always decimal. Only a comma can be in doubt. */
function amountIn(written: string): Amount | null {
  const text = written.trim();
  const isPlain = text.length < 100 && /^[-+]?(?:\d+\.?\d*|\.\d+)(?:e[-+]?\d+)?$/i.test(text);
  return isPlain ? exactly(Number(text)) : amountOf(text);
}
