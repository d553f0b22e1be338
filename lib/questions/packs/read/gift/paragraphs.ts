import { masked, unmasked } from "./escapes";

/** One question's text, with its escapes masked. */
export type Paragraph = { line: number; text: string; category?: string };

/**
 * A blank line ends a question, except between its answers. So does a line that closes its answers,
 * if another question follows with no blank line between.
 */
export function* paragraphsOf(text: string): Generator<Paragraph> {
  const lines = masked(text)
    .split("\n")
    .map((line) => line.trim());
  let [held, first, isOpen, hasAnswers, afterBlank]: [string[], number, boolean, boolean, boolean] =
    [[], 0, false, false, false];
  let category: string | undefined;
  let closedAt = 0;
  function* flush(count = held.length): Generator<Paragraph> {
    if (count > 0) yield { line: first, text: held.splice(0, count).join("\n"), category };
    [first, isOpen, hasAnswers] = [first + count, false, false];
  }

  for (const [index, line] of lines.entries()) {
    if (line.startsWith("//")) continue;
    if (line === "") {
      afterBlank = true;
      continue;
    }
    const path = /^\$CATEGORY\s*:(.*)/is.exec(line)?.[1];
    const goesOn = isOpen
      ? /^[=~#}]/.test(line)
      : !hasAnswers && line.startsWith("{") && !/\}./.test(line.slice(-200));
    const isNew = line.startsWith("::") && (hasAnswers || isOpen);
    if (path !== undefined || isNew || (afterBlank && !goesOn)) yield* flush();
    afterBlank = false;
    if (path !== undefined) {
      category = categoryOf(path);
      continue;
    }
    const [opens, closes] = [line.lastIndexOf("{"), line.lastIndexOf("}")];
    if (opens >= 0 && hasAnswers && !isOpen) yield* flush(closedAt);
    else if (opens >= 0 && isOpen && !/^[=~#]/.test(line)) yield* flush();
    if (held.length === 0) first = index + 1;
    held.push(line);
    if (opens > closes) isOpen = true;
    else if (closes >= 0 && (isOpen || ANSWERS.test(line)))
      [isOpen, hasAnswers, closedAt] = [false, true, held.length];
  }
  yield* flush();
}

/** How answers begin, unlike the braces of `{1, 2}`. */
export const ANSWERS = /\{\s*(?:[=~#]|\}|(?:t|f|v|true|false|verdadero|falso)\s*[#}])/i;

/** The last step of a path such as `$course$/top/Rivers`. Moodle's own names say nothing. */
function categoryOf(path: string): string | undefined {
  const name = unmasked(path)
    .replaceAll("//", "\0")
    .split("/")
    .at(-1)
    ?.replaceAll("\0", "/")
    .trim();
  return /^(?:top|\$\w+\$|(?:default for|por defecto en) .*)$/i.test(name ?? "") ? undefined : name;
}
