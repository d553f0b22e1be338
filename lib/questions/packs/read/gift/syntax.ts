import { categoryOf } from "../moodle/question";
import { wordingOf, type Markup, type Wording } from "../moodle/wording";
import { linesOf, withoutEntities, type Line, type SavedLine } from "../text";

/** One question's text, with its escapes masked. */
export type Paragraph = Line & { category?: string };

/** Matches the brace that opens the answers, and not that of a set such as `{1, 2}`. */
export const ANSWERS = /\{\s*(?:[=~˜∼～#]|>\s*\d|\}|(?:t|f|v|true|false|verdadero|falso)\s*[#}])/i;

/** The characters that GIFT escapes with a backslash. `n` stands for a line break. */
const SPECIAL = "~=#{}:\\n";

const MARKUP = /^\[(html|moodle|plain|markdown)\]/i;

/**
 * A blank line ends a question, except before or between its answers. Where people leave none, a
 * new title or a new set of answers begins the next.
 */
export function* paragraphsOf(text: string): Generator<Paragraph> {
  const lines = withBraces(
    linesOf(text, (block) => /\{\s*[=~]|\{(?:#\d|(?:T|F|TRUE|FALSE)\})/.test(block))
      .map((each) => ({
        ...each,
        text: each.isCode
          ? maskedCode(each.text)
          : masked(each.text).replace(/(?<=\})[ \t]*\/\/[^{}]*$/, ""),
      }))
      .filter((each) => !each.text.startsWith("//")),
  );
  const held: SavedLine[] = [];
  let category: string | undefined;
  let answers: "none" | "open" | "closed" = "none";
  /** How many of the lines held are surely this question's. */
  let own = 0;
  function* flush(count: number): Generator<Paragraph> {
    const taken = held.splice(0, count);
    const text = taken
      .map((each) => (/^[=~#}]/.test(each.text) ? "" : each.indent) + each.text)
      .join("\n")
      .trim();
    if (taken[0]) yield { line: taken[0].line, text, category };
  }

  for (const [index, line] of lines.entries()) {
    if (line.text === "") continue;
    const path = /^\$CATEGORY\s*:(.*)/is.exec(line.text)?.[1];
    const isAnswer: boolean = answers === "open" && /^[=~#}]/.test(line.text);
    const next = line.text.endsWith("{") ? lines[index + 1]?.text || lines[index + 2]?.text : "";
    const opens: boolean = !isAnswer && ANSWERS.test(line.text + (next?.slice(0, 12) ?? ""));
    const isBareAnswers = answers === "none" && opens && /^\{[^}]*\}?$/.test(line.text);
    const isAfterBlank = lines[index - 1]?.text === "" && !isAnswer && !isBareAnswers;
    const isApart = path !== undefined || line.text.startsWith("::") || isAfterBlank;
    if (isApart || (opens && answers !== "none")) {
      yield* flush(isApart ? held.length : own);
      answers = "none";
    }
    if (path !== undefined) {
      category = categoryOf(unmasked(path));
      continue;
    }
    held.push(line);
    if (opens || isAnswer) own = held.length;
    if (!opens && answers !== "open") continue;
    answers = line.text.lastIndexOf("}") > line.text.lastIndexOf("{") ? "closed" : "open";
    if (answers === "closed") own = held.length;
  }
  yield* flush(held.length);
}

/** Puts braces round a list of answers that has none: lines that begin with `=` and with `~`. */
function withBraces(lines: SavedLine[]): SavedLine[] {
  let isOpen = false;
  let run: SavedLine[] = [];
  const endRun = (next = ""): void => {
    const [first, last] = [run[0], run.at(-1)];
    if (first && last && first !== last && run.some(({ text }) => text.startsWith("~"))) {
      first.text = `{${first.text}`;
      if (!next.startsWith("}") && !last.text.endsWith("}")) last.text += "}";
    }
    run = [];
  };
  for (const line of lines) {
    if (!isOpen && /^[=~]/.test(line.text)) run.push(line);
    else if (line.text !== "") {
      endRun(line.text);
      const balance = line.text.split("{").length - line.text.split("}").length;
      // A formula's braces come in pairs, and neither open the answers nor close them.
      if (balance !== 0) isOpen = balance > 0;
    }
  }
  endRun();
  return lines;
}

/** A block of code is taken letter for letter. `\x0e` keeps it on lines of its own. */
function maskedCode(code: string): string {
  const inner = masked(
    code.replace(
      /\\([~=#{}:])|[~=#{}:\\\n]/g,
      (sign, escaped?: string) => `\\${escaped ?? (sign === "\n" ? "n" : sign)}`,
    ),
  );
  return `\x0e${inner}\x0e`;
}

/** Replaces each escape with a control character, which the text cannot hold, so searches skip it. */
export function masked(text: string): string {
  return text.replace(/\\([~=#{}:\\n])/g, (_, special: string) =>
    String.fromCharCode(1 + SPECIAL.indexOf(special)),
  );
}

export function unmasked(text: string): string {
  return text.replace(/[\x01-\x08\x0e]/g, (mask) =>
    mask >= "\x08" ? "\n" : SPECIAL.charAt(mask.charCodeAt(0) - 1),
  );
}

/**
 * The markup that a text says it has. Moodle's editor wraps HTML in paragraphs even when it is
 * labelled otherwise.
 */
export function markupOf(text: string): Markup | undefined {
  const start = text.trimStart();
  const named = MARKUP.exec(start)?.[1]?.toLowerCase();
  if (named === "html" || named === "plain" || named === "markdown") return named;
  const isWrapped = named ? /^.{8}<p[ >]/.test(start) : /^<p[ >].*<\/p>/s.test(start);
  return isWrapped ? "html" : named ? "markdown" : undefined;
}

export function hasHtml(text: string): boolean {
  return /&[a-z]{2,8};|<\/[a-z]{1,8}>|<(?:br|img)\b/i.test(text);
}

/**
 * A text of a question, in its own markup or else the question's. One that has neither stays as it
 * is written, but for its formulas and the likes of `&#61;`, which is GIFT's other way to escape.
 */
export function savedWording(saved: string, ofQuestion: Markup | undefined): Wording {
  if (!/[[<&\0-\x1f]/.test(saved)) return wordingOf(saved, ofQuestion ?? "markdown");
  const markup =
    ofQuestion === "plain" && !MARKUP.test(saved.trim())
      ? ofQuestion
      : (markupOf(saved) ?? ofQuestion);
  const bare = saved.trim().replace(MARKUP, "");
  if (markup === "html") return wordingOf(unmasked(bare), markup);
  // A line break in the file is only a wrap: a real one is written `\n`.
  const lines = bare.split("\n").map((line) => line.trim());
  const text = unmasked(lines.join(" ").replace(/ ?\x0e ?/g, "\n"));
  if (markup === "plain") return wordingOf(text, markup);
  return wordingOf(text.replace(/&#x?[\da-f]{1,6};/gi, withoutEntities), "markdown");
}
