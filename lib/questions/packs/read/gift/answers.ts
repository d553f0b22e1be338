import type { Flaw } from "../finding";
import type { MoodleQuestion } from "../moodle/question";

/** An answer with its escapes masked. `weight` is its share of the credit, in per cent. */
type Answer = { mark: string; weight: number; text: string; feedback: string };

type Answers = { type: MoodleQuestion["type"]; answers: Answer[]; notes?: Flaw[] };

const TRUTH = /^(?:t|f|v|true|false|verdadero|falso)\s*(?:#|$)/i;

/** Reads what is between a question's braces, and tells its type from that. */
export function answersOf(block: string): Answers {
  if (block === "") return { type: { cause: "essay" }, answers: [] };
  if (block.startsWith("#")) return { type: "number", answers: numbersIn(block.slice(1)) };
  if (block.startsWith(">")) {
    // The first line has the question's settings, and each of the others has an item.
    const items = block.split("\n").slice(1);
    return { type: "order", answers: items.map((text) => ({ ...answerOf("="), text })) };
  }
  if (TRUTH.test(block)) {
    // The feedback for a wrong answer comes first.
    const [word = "", ifWrong = "", ifRight = ""] = block.split("#", 3);
    const [right, wrong] = [answerOf(`=${word}`), answerOf("~")];
    return {
      type: "truth",
      answers: [
        { ...right, feedback: ifRight },
        { ...wrong, feedback: ifWrong },
      ],
    };
  }
  // A word processor or a PDF gives other tildes.
  const tilde = /\n[=~˜∼～]/.test(block) ? /^[˜∼～]/gm : /(?<!\S)[˜∼～](?=\S)/g;
  const text = block.replace(tilde, "~");
  if (!/^[=~]/.test(text))
    return {
      type: /[=~]/.test(text) ? { cause: "bad-answers" } : "typed",
      answers: [answerOf(`=${text}`)],
    };
  const answers = answersIn(text, startsIn(text));
  if (answers.some(({ mark }) => mark === "~")) return choiceOf(text, answers);
  if (answers.length > 1 && answers.every((each) => each.text.includes("->")))
    return { type: { cause: "matching" }, answers: [] };
  return { type: "typed", answers, notes: bareEquals(text, answers) };
}

function choiceOf(text: string, given: Answer[]): Answers {
  // With no other right answer, the one `=` of "~Rome = Paris" can only begin it.
  const isHidden = given.every(({ weight }) => weight <= 0) && text.split("=").length === 2;
  const answers = isHidden ? answersIn(text, /(?=[=~])/) : given;
  const credits = answers.map(({ weight }) => weight).filter((weight) => weight > 0);
  const addsUp = Math.abs(credits.reduce((sum, weight) => sum + weight, 0) - 100) <= 2;
  // Moodle lets a player tick several options whenever none has an `=`.
  const isTicked =
    answers.every(({ mark }) => mark === "~") && answers.some(({ weight }) => weight < 0);
  const type = addsUp && (credits.length > 1 || isTicked) ? "all" : "one";
  return { type, answers, notes: bareEquals(text, answers) };
}

/** `{=E=mc2}` has two right answers, which its writer may not have meant. */
function bareEquals(text: string, answers: Answer[]): Flaw[] {
  const right = answers.filter(({ weight }) => weight >= 100);
  return right.length > 1 && /[^\s=]=/.test(text) && !text.includes("\n")
    ? [{ cause: "bare-equals" }]
    : [];
}

/** The first answer needs no `=`, and a closing `~#` gives the feedback for any other number. */
function numbersIn(block: string): Answer[] {
  const [given = "", ...otherwise] = block.trim().split(/~ ?(?=#|$)/);
  const answers = /^[=~]/.test(given) ? answersIn(given, startsIn(given)) : [answerOf(`=${given}`)];
  return [...answers, ...otherwise.map((feedback) => answerOf(`~${feedback}`))];
}

function answersIn(text: string, starts: RegExp): Answer[] {
  return text
    .split(starts)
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
  const [text, feedback] = withFeedback(rest.slice(weighed.length), mark === "=" && weighed !== "");
  const weight = percent ? Number(percent.replace(",", ".")) : mark === "=" ? 100 : 0;
  return { mark, weight, text, feedback };
}

/**
 * Neither the `#` of `&#233;` nor that of a closing "C#" begins any feedback. But Moodle exports the
 * answer "C" as `=%100%C#`.
 */
function withFeedback(answer: string, isExported: boolean): [string, string] {
  const at = answer.search(isExported ? /(?<!&)#/ : /(?<!&)#(?!(?<=\b[A-G]#)(?:#|$))/);
  return at < 0 ? [answer, ""] : [answer.slice(0, at).trim(), answer.slice(at + 1).trim()];
}
