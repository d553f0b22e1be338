import { placeOfLetter } from "../../letters";
import { linesOf, type Line, type SavedLine } from "../text";

const OPTION = /^\*?\(?([a-z])(?:\s?(?:\.-|[.)\]])|\s?[:–-](?=\s)|:|\t)(.*)$/is;
const KEY =
  "(?:the )?(?:correct |right )?answers?|ans|(?:la )?respuestas?(?: correctas?)?|resp\\.?|r(?=: ?[a-l]$)|correct[ao]?|soluci[oó]n";
const LEAD = "(?: is| es)?(?:\\s*[:=：]|(?:\\s*[-–]\\s*|\\s+)(?=[a-z][.)]?$))";
/** OpenTriviaQA gives the text of the right option after a `^`. */
export const ANSWER = new RegExp(`^(?:(?:${KEY})${LEAD}|\\^ )(.*)$`, "is");
export const EXPLANATION =
  /^(?:explanation|feedback|explicaci[oó]n|retroalimentaci[oó]n)\s*:(.*)$/is;

/** What begins a question: "12.", "Question 12:", "Q:" or "#Q". */
export const NUMBERING =
  /^(?:(\d{1,4})(?:\.-|[.)])(?:\s+|(?=¿))|(?:question|pregunta|q) ?(\d{1,4})(?:(?:\.-|[.):])\s+|[.:]?(?:\n+|$))|#Q\s+|(?:question|pregunta|q|p):\s+)/i;

const BOLD = /^(\d{1,4}[.)] )?\*\*([^*]+)\*\*/;
/** An option's bullet, the mark of a heading before a question's number, or a rule. */
const MARKDOWN =
  /^(?:[-•*]\s+(?=\(?[a-l][.)])|#{1,6} (?=\*\*|\d+[.)]|(?:question|pregunta) \d)|[-=*]{3,}$)/i;
/** One space is not enough before `B.`, which may be someone's initial. */
const NEXT_OPTION = /(?<=\S)(?:(?:\t\s{0,40}| \s{1,40})(?=[b-l][.)])| (?=[b-l]\) ))/i;

/** "Q: …" with a lone "A: …" under it is a question and its answer, and has no options. */
export const CARD = /^([QP]: .+\n)[AR]: (?!.*\n\s{0,9}B[:.)])/gm;

/** The option that a line looks like. Its `place` is -1 if it looks like none. */
export function optionIn(text = ""): { place: number; text: string } {
  const [, letter, option = ""] = OPTION.exec(text) ?? [];
  return { place: letter ? placeOfLetter(letter) : -1, text: option.trim() };
}

function hasOptions(text: string): boolean {
  return /^A[.)] .*\n\n?B[.)] /im.test(text);
}

/** The lines that have text, with each option on its own line and a full stop after its letter. */
export function filledLines(text: string): SavedLine[] {
  const lines = linesOf(text.replace(CARD, "$1Answer: "), hasOptions).flatMap((saved) => {
    const plain = saved.text.replace(MARKDOWN, "").replace(BOLD, "$1$2");
    return plain ? sideBySide(plain).map((part) => ({ ...saved, text: part })) : [];
  });
  // "a = 1" is a line of code, and "A (x)" or "A -1" an option.
  const placeIn = (line: SavedLine | undefined): number =>
    line && /^[a-z](?: +(?:[^\s.):=–-]|[.–-](?![\s-]))|-\S)/i.test(line.text)
      ? placeOfLetter(line.text)
      : -1;
  let next = 0;
  /** After a `^` come the options, so there they need not look like options. */
  let isSure = false;
  return lines.map((line, index) => {
    isSure = (isSure && next > 0) || (lines[index - 1]?.text.startsWith("^ ") ?? false);
    const place =
      isSure && /^[A-L](?: |$)/.test(line.text) ? placeOfLetter(line.text) : placeIn(line);
    const isInRun = place === 0 ? isSure || placeIn(lines[index + 1]) === 1 : place === next;
    next = isInRun ? place + 1 : 0;
    return isInRun ? { ...line, text: line.text.replace(/[ -]|$/, ". ") } : line;
  });
}

/**
 * Splits options that share a line. "C) Both a) and b)" stays whole, as its letters are out of
 * order.
 */
function sideBySide(text: string): string[] {
  const parts = /^[a-l][.)]/i.test(text) ? text.split(NEXT_OPTION) : [];
  const isRun = parts.every((part, index) => placeOfLetter(part) === placeOfLetter(text) + index);
  return parts.length > 1 && isRun ? parts : [text];
}

/** Whether no blank line comes between two lines. */
export function touches(above: Line | undefined, below: Line): boolean {
  return above !== undefined && below.line <= above.line + above.text.split("\n").length;
}
