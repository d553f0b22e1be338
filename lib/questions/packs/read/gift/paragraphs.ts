import type { Line } from "../text";
import { masked, unmasked } from "./escapes";

/** One question's text, with its escapes masked. */
export type Paragraph = Line & { category?: string };

/** How answers begin, unlike the braces of `{1, 2}`. */
export const ANSWERS = /\{\s*(?:[=~˜∼～#]|\}|(?:t|f|v|true|false|verdadero|falso)\s*[#}])/i;

/**
 * A blank line ends a question, except before or between its answers. Where people leave none, a
 * new title or a new set of answers begins the next.
 */
export function* paragraphsOf(text: string): Generator<Paragraph> {
  const lines = masked(text)
    .split("\n")
    .map((saved, index) => ({
      line: index + 1,
      text: saved.replace(/(?<=\})[ \t]*\/\/[^{}]*$/, "").trim(),
    }))
    .filter((each) => !each.text.startsWith("//"));
  const held: Line[] = [];
  let category: string | undefined;
  let answers: "none" | "open" | "closed" = "none";
  /** How many of the lines held are surely this question's. */
  let own = 0;
  function* flush(count: number): Generator<Paragraph> {
    const taken = held.splice(0, count);
    const text = taken.map((each) => each.text).join("\n");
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
      category = categoryOf(path);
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

/** The last step of a path such as `$course$/top/Rivers`. Moodle's own names say nothing. */
function categoryOf(path: string): string | undefined {
  const steps = unmasked(path).replaceAll("//", "\0").split("/");
  const name = steps.at(-1)?.replaceAll("\0", "/").trim() ?? "";
  const isMoodles = /^(?:top|\$\w+\$|(?:default for|por defecto en) .*)$/i.test(name);
  // Every question after it carries it, so it is kept short. What is too long is noted later.
  return isMoodles ? undefined : name.slice(0, 200);
}
