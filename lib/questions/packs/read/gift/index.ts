import type { Locale } from "../../../../games/game";
import { PACK_LIMITS } from "../../../../games/questions/pack-limits";
import type { Finding, Flaw } from "../finding";
import { outcomeOf, type MoodleQuestion } from "../moodle/question";
import type { Wording } from "../moodle/wording";
import { answersOf } from "./answers";
import {
  ANSWERS,
  hasHtml,
  markupOf,
  masked,
  paragraphsOf,
  savedWording,
  unmasked,
  type Paragraph,
} from "./syntax";

const GAP = "_____";

/** A lone short answer needs no `=`. It is told from a set or a formula by being the only braces. */
const LONE_ANSWER = /^[^{}]*(?<=[\s?:.])(?=\{[^{}]+\}[^{}]*$)/;

/** Estimates how many lines are in GIFT's format. One alone, such as `~2,5`, could be CSV too. */
export function giftSigns(sample: string): number {
  const count = (pattern: RegExp): number => sample.match(pattern)?.length ?? 0;
  const questions =
    masked(sample).split(ANSWERS).length - 1 ||
    count(/^::.{0,200}::|\? ?\{[^{}\n]+\}$|^ *=.+\n\n? *~|^ *~.+\n\n? *=/gm);
  // An item to put in order has no sign of its own.
  return (
    questions && questions + count(/^[ \t]*[=~]/gm) + PACK_LIMITS.options * count(/\{>\d+ [A-Z]/g)
  );
}

export function* readGift(text: string, locale: Locale): Generator<Finding> {
  for (const paragraph of paragraphsOf(text)) {
    const outcome = outcomeOf(questionOf(paragraph), locale);
    yield { line: paragraph.line, source: unmasked(paragraph.text), ...outcome };
  }
}

function questionOf({ text: whole, category }: Paragraph): MoodleQuestion {
  const titleEnd = whole.startsWith("::") ? whole.indexOf("::", 2) : -1;
  const body = titleEnd < 0 ? whole : whole.slice(titleEnd + 2);
  const markup = markupOf(body);
  const say = (saved: string): Wording => savedWording(saved, markup);
  const unread = (cause: Flaw["cause"], text = body): MoodleQuestion => {
    return {
      type: { cause },
      wording: say(text),
      answers: [],
      feedback: say(""),
      category,
      notes: [],
    };
  };

  const open = answersStart(body);
  if (open < 0)
    return unread(
      body.includes("{") ? (body.includes("}") ? "bad-answers" : "open-brace") : "no-braces",
    );
  const close = closeOf(body, open);
  if (close < 0) return unread("open-brace", body.slice(0, open));
  const [before, after] = [body.slice(0, open), body.slice(close + 1)];
  if (ANSWERS.test(after)) return unread("gaps");

  const [block = "", ...general] = body.slice(open + 1, close).split("####");
  const { type, answers, notes = [] } = answersOf(block.trim());
  if (!markup && hasHtml(body)) notes.push({ cause: "unmarked-html" });
  const stem = stemOf(before, type === "truth" ? "" : GAP, after, say);
  const isPlain = type === "typed" || type === "number";
  return {
    type,
    wording: { ...stem, text: stem.text || say(whole.slice(2, Math.max(titleEnd, 0))).text },
    answers: answers.map(({ weight, text, feedback }) => ({
      weight,
      // What is typed is compared with the answer as it is, whatever the question's markup.
      wording: isPlain ? savedWording(text, "plain") : say(text),
      feedback: say(feedback),
    })),
    feedback: say(general.join("")),
    category,
    notes,
  };
}

/** Where the answers begin. An empty `{}` in the question's text is passed over if they follow it. */
function answersStart(body: string): number {
  const filled = body.replace(/\{\s*\}/g, (empty) => " ".repeat(empty.length)).search(ANSWERS);
  const start = filled < 0 ? body.search(ANSWERS) : filled;
  return start < 0 ? (LONE_ANSWER.exec(body)?.[0].length ?? -1) : start;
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
  say: (saved: string) => Wording,
): Wording {
  const [start, end] = [say(before), say(after)];
  const isEnded = end.text === "" || (/^[.?!]$/.test(end.text) && /[.?!:]$/.test(start.text));
  if (!isEnded) return say(gap ? before + gap + after : before.trimEnd() + after);
  return {
    ...start,
    pictures: [...start.pictures, ...end.pictures],
    hasMedia: start.hasMedia || end.hasMedia,
  };
}
