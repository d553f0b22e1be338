import type { Locale } from "../../../../games/game";
import { problem, type Finding, type Flaw, type Outcome } from "../finding";
import { truthChoice, truthOf } from "../truth";
import { answersIn, withFeedback, type Answer } from "./answers";
import { masked, unmasked } from "./escapes";
import { numericOutcome } from "./numeric";
import { ANSWERS, paragraphsOf, type Paragraph } from "./paragraphs";
import { hasMedia, isHtml, wordingOf } from "./wording";

/** The right answer's feedback is shown to everyone, so it must not tell them that they were right. */
const VERDICT = /^¡?(?:correct[oa]?|right|well done|good|muy bien|bien|exacto)\s*[.!]+\s*/i;

const GAP = "_____";

/** About how many lines of the text are GIFT's. `~2,5` would also do as a row of a table. */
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
  const correct = answers.flatMap((each, place) => (chosen.has(each) ? [place] : []));
  return { draft: { ...common, options: answers.map((each) => say(each.text)), correct }, notes };
}

/** A `{}` in the question's own words does not hide the answers after it. */
function answersStart(body: string): number {
  const filled = body.replace(/\{\s*\}/g, (empty) => " ".repeat(empty.length)).search(ANSWERS);
  return filled < 0 ? body.search(ANSWERS) : filled;
}

/** An option may have braces of its own, in pairs. */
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

type Answers = { kind: "choice" | "number" | "truth"; answers: Answer[] };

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
