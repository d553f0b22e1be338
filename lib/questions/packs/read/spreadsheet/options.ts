import { placeOfLetter } from "../../letters";
import { truthOf } from "../answer";

// The ways in which people put a question's options into cells.

const LONGEST = 4000;

const QUOTED = /"((?:[^"\\]|\\.)*)"|'((?:[^'\\]|\\.)*)'/g;
const ARRAY_LITERAL = new RegExp(`^\\[\\s*(?:(?:${QUOTED.source})[\\s,]*)+\\]$`);

/** `a)`, `(a)`, `A.` or `a.-`, before an option's text. */
const LETTER = /^\(?([a-l])(?:\)|\.-|[.:](?=\s)| [-–](?=\s))\s*(?=\S)/i;
const BEFORE_LETTER = /\s(?=\(?[a-l](?:\)|\.-|\.\s))/i;

/** What a cell says of its option: right, wrong, or neither if it is no tick. */
export function tickOf(text: string): boolean | undefined {
  if (/^(?:1(?:[.,]0+)?|[x*✓✔✅]|correct[ao]?|right)$/iu.test(text)) return true;
  if (/^(?:0(?:[.,]0+)?|[✗✘❌-]?|incorrect[ao]?|wrong)$/iu.test(text)) return false;
  return truthOf(text)?.holds;
}

/** Splits a cell at a separator, unless that leaves one part or an empty one, as `a;||` does at `|`. */
export function partsOf(cell: string, separator: string | RegExp): string[] | null {
  const parts = cell.split(separator).map((part) => part.trim());
  if (parts.length > 2 && parts.at(-1) === "") parts.pop();
  return parts.length > 1 && parts.every(Boolean) ? parts : null;
}

/** The items in one cell: an array literal, a lettered list, or split by the first separator that fits. */
export function listed(cell: string, separators: readonly (string | RegExp)[]): string[] {
  if (cell.length < LONGEST && ARRAY_LITERAL.test(cell))
    return Array.from(cell.matchAll(QUOTED), ([, double, single = ""]) =>
      (double ?? single).replace(/\\(["'\\])/g, "$1"),
    );
  for (const separator of separators) {
    const parts = partsOf(cell, separator);
    if (parts) return parts;
  }
  return withoutLetters(cell.split(BEFORE_LETTER)) ?? [cell];
}

/** The separators to try on a column of lists. The one that splits most of its cells is first. */
export function separatorsFor(cells: string[]): (string | RegExp)[] {
  const counted = [/\n+/, "|", ";"].map((separator) => ({
    separator,
    count: cells.filter((cell) => partsOf(cell, separator)).length,
  }));
  const strong = counted.sort((one, other) => other.count - one.count);
  return [...strong.map(({ separator }) => separator), ", ", " / ", ","];
}

/** The options without their `A)`, `B)` and so on, or null unless each has the letter of its place. */
function withoutLetters(options: readonly string[]): string[] | null {
  const isLettered = (option: string, place: number): boolean =>
    option === "" || placeOfLetter(LETTER.exec(option)?.[1] ?? "") === place;
  return options.every(isLettered) && options.filter(Boolean).length > 1
    ? options.map((option) => option.replace(LETTER, "").trim())
    : null;
}

/** Parts a question from the lettered options that follow it in the same cell. */
export function splitOptions(cell: string): { text: string; options: string[] } | null {
  if (cell.length > LONGEST) return null;
  for (const [separator, joiner] of [
    [/\n[ \t]*(?=\(?[a-l][.):])/i, "\n"],
    [BEFORE_LETTER, " "],
  ] as const) {
    const parts = cell.split(separator);
    const first = parts.findLastIndex((part) => /^a$/i.test(LETTER.exec(part)?.[1] ?? ""));
    const options = first > 0 && withoutLetters(parts.slice(first));
    if (options) return { text: parts.slice(0, first).join(joiner).trim(), options };
  }
  return null;
}
