import type { Locale } from "../../../../games/game";
import type { PackedBase } from "../../../../games/questions/kind";
import type { PackNumber } from "../../../../games/questions/number";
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
import { placesWhere, truthChoice, truthOf } from "../answer";
import { problem, type Finding, type Flaw, type Outcome } from "../finding";
import {
  ANSWERS,
  hasMedia,
  isHtml,
  masked,
  paragraphsOf,
  unmasked,
  wordingOf,
  type Paragraph,
} from "./syntax";

/** The right answer's feedback is shown to everyone, so it must not tell them that they were right. */
const VERDICT = /^¡?(?:correct[oa]?|right|well done|good|muy bien|bien|exacto)\s*[.!]+\s*/i;

const GAP = "_____";

/** `weight` is its share of the credit, in per cent. */
type Answer = { mark: string; weight: number; text: string; feedback: string };

type Answers = { kind: "choice" | "number" | "truth"; answers: Answer[] };

/** Estimates how many lines are in GIFT's format. One alone, such as `~2,5`, could be CSV too. */
export function giftSigns(sample: string): number {
  const count = (pattern: RegExp): number => sample.match(pattern)?.length ?? 0;
  const questions = masked(sample).split(ANSWERS).length - 1 || count(/^::.{0,200}::/gm);
  return questions && questions + count(/^[ \t]*[=~]/gm);
}

export function* readGift(text: string, locale: Locale): Generator<Finding> {
  for (const paragraph of paragraphsOf(text)) {
    yield {
      line: paragraph.line,
      source: unmasked(paragraph.text),
      ...outcomeOf(paragraph, locale),
    };
  }
}

function outcomeOf({ text: whole, category }: Paragraph, locale: Locale): Outcome {
  const titleEnd = whole.startsWith("::") ? whole.indexOf("::", 2) : -1;
  const body = titleEnd < 0 ? whole : whole.slice(titleEnd + 2);
  const open = answersStart(body);
  if (open < 0)
    return problem(
      body.includes("{") ? (body.includes("}") ? "bad-answers" : "open-brace") : "no-braces",
    );
  const close = closeOf(body, open);
  if (close < 0) return problem("open-brace");
  const [before, after] = [body.slice(0, open), body.slice(close + 1)];
  if (ANSWERS.test(after)) return problem("gaps");

  const html = isHtml(body);
  const say = (saved: string): string => wordingOf(saved, html);

  const [block = "", ...general] = body.slice(open + 1, close).split("####");
  const notes: Flaw[] = hasMedia(html ? body : "") ? [{ cause: "picture" }] : [];
  const read = answersOf(block.trim());
  if ("problem" in read) return read;

  const { answers, kind } = read;
  const stem = stemOf(before, kind === "truth" ? "" : GAP, after, say);
  const text = stem || say(whole.slice(2, Math.max(titleEnd, 0)));
  const full = answers.filter(({ weight }) => weight >= 100);
  const partial = answers.filter(({ weight }) => weight > 0 && weight < 100);
  const right = full.length > 0 ? full : partial;
  if (!right[0]) return problem("no-answer");
  if (partial.length > 0)
    notes.push({ cause: full.length > 0 ? "partial-credit" : "shared-credit" });
  const [stated, kept] = [say(general.join("")), say(right[0].feedback).replace(VERDICT, "")];
  const isLost = (each: Answer): boolean =>
    each.feedback !== "" && (stated !== "" || each !== right[0]);
  if (answers.some(isLost)) notes.push({ cause: "feedback" });
  const common = { text, category, explanation: stated || kept };

  if (kind === "number") {
    if (right.length > 1) notes.push({ cause: "other-answers" });
    return numericOutcome(common, right[0].text, notes);
  }
  const truth = kind === "truth" && truthOf(right[0].text);
  // `{TRUE}` is GIFT's own word, and says nothing of the question's language.
  if (truth) return { draft: { ...common, ...truthChoice({ ...truth, locale }, locale) }, notes };
  if (full.length > 1 && /[^\s=]=/.test(block)) notes.push({ cause: "bare-equals" });
  const chosen = new Set(right);
  const correct = placesWhere(answers, (each) => chosen.has(each));
  return { draft: { ...common, options: answers.map((each) => say(each.text)), correct }, notes };
}

/** Where the answers begin. An empty `{}` in the question's text is passed over if they follow it. */
function answersStart(body: string): number {
  const filled = body.replace(/\{\s*\}/g, (empty) => " ".repeat(empty.length)).search(ANSWERS);
  return filled < 0 ? body.search(ANSWERS) : filled;
}

/** The place of the brace that closes the answers. An option may have its own, in pairs. */
function closeOf(body: string, open: number): number {
  let depth = 0;
  for (let at = open; at < body.length; at++) {
    if (body[at] === "{") depth++;
    if (body[at] === "}" && --depth === 0) return at;
  }
  return -1;
}

/** Answers in the middle of a sentence leave a gap there. */
function stemOf(
  before: string,
  gap: string,
  after: string,
  say: (saved: string) => string,
): string {
  const [start, end] = [say(before), say(after)];
  const isEnded = end === "" || (/^[.?!]$/.test(end) && /[.?!:]$/.test(start));
  return isEnded ? start : say(gap ? before + gap + after : before.trimEnd() + after);
}

function answersOf(block: string): Answers | { problem: Flaw } {
  if (block === "") return problem("essay");
  const lone = (saved: string): Answer[] => {
    const [text, feedback] = withFeedback(saved.trim());
    return [{ mark: "=", weight: 100, text, feedback }];
  };
  if (block.startsWith("#"))
    return { kind: "number", answers: answersIn(block.slice(1)) ?? lone(block.slice(1)) };
  const answers = answersIn(block);
  if (!answers) {
    // The feedback for a wrong answer comes first.
    const [word = "", ifWrong = "", ifRight = ""] = block.split("#", 3).map((part) => part.trim());
    const wrong = { mark: "~", weight: 0, text: "", feedback: ifWrong };
    return {
      kind: "truth",
      answers: [{ mark: "=", weight: 100, text: word, feedback: ifRight }, wrong],
    };
  }
  if (answers.some(({ mark }) => mark === "~")) return { kind: "choice", answers };
  return problem(answers.every(({ text }) => text.includes("->")) ? "matching" : "short-answer");
}

/** The answers between the braces, or null if something comes before the first `=` or `~`. */
function answersIn(block: string): Answer[] | null {
  // A word processor or a PDF gives other tildes.
  const text = block.replace(/(?<!\S)[˜∼～](?=\S)/g, "~").trim();
  if (!/^[=~]/.test(text)) return null;
  return text
    .split(startsIn(text))
    .filter((each) => each.trim())
    .map(answerOf);
}

/**
 * GIFT wants the `=` of "2 + 2 = 4" escaped, and people forget. So an `=` begins an answer only
 * where it is set out as the others are: on its own line, or after a space.
 */
function startsIn(text: string): RegExp {
  if (/\n[=~]/.test(text) && /^=/m.test(text) && !/ ~/.test(text)) return /(?<=\n)(?=[=~])/;
  if (/\n[=~]/.test(text)) return /(?<=\n)(?=[=~])|(?<= )(?=~|=[^\s=])/;
  if (!/\s[=~]/.test(text)) return /(?=[=~])/;
  if (!/\s~/.test(text) && /[^\s=]~/.test(text)) return /(?=~)|(?<!\s)(?==)|(?==\S)/;
  return /^.\s/.test(text) ? /(?=~)|(?<=\s)(?==)/ : /(?=~)|(?<=\s)(?==\S)/;
}

function answerOf(saved: string): Answer {
  const [mark, rest] = [saved.charAt(0), saved.slice(1).trim()];
  const [weighed = "", percent] = /^%(-?\d{1,3}(?:[.,]\d{1,20})?)%/.exec(rest) ?? [];
  const [text, feedback] = withFeedback(rest.slice(weighed.length));
  const weight = percent ? Number(percent.replace(",", ".")) : mark === "=" ? 100 : 0;
  return { mark, weight, text, feedback };
}

/** Neither the `#` of `&#233;` nor that of a closing "C#" begins any feedback. */
function withFeedback(answer: string): [string, string] {
  const at = answer.search(/(?<!&)#(?!(?<=\b[A-G]#)(?:#|$))/);
  return at < 0 ? [answer, ""] : [answer.slice(0, at).trim(), answer.slice(at + 1).trim()];
}

/** Reads a numeric answer: `1822`, `3.14:0.01` or `1..5`. */
function numericOutcome(common: PackedBase, saved: string, notes: Flaw[]): Outcome {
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
