import type { Common, PackNumber } from "../../question";
import {
  amountOf,
  exactly,
  isUnsure,
  marginAround,
  MARKS,
  rounded,
  type Amount,
  type Mark,
} from "../amount";
import { problem, type Flaw, type Outcome } from "../finding";
import { unmasked } from "./escapes";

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
    const margin = marginAround(first, second, mark);
    return { ...common, unit: first.unit, ...(isRange ? span : { value: from, margin }) };
  };
  const mark = [first, second].some(isUnsure) ? (first.shows ?? second.shows) : MARKS[0];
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
