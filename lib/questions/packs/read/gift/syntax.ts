import { shifted, withoutEntities, type Line } from "../text";

/** One question's text, with its escapes masked. */
export type Paragraph = Line & { category?: string };

/** Matches the brace that opens the answers, and not that of a set such as `{1, 2}`. */
export const ANSWERS = /\{\s*(?:[=~˜∼～#]|\}|(?:t|f|v|true|false|verdadero|falso)\s*[#}])/i;

/** The characters that GIFT escapes with a backslash. `n` stands for a line break. */
const SPECIAL = "~=#{}:\\n";

const MARKUP = /^\[(html|moodle|plain|markdown)\]/i;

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

/**
 * The last step of a path such as `$course$/top/Rivers`, unless it is one of Moodle's default
 * names.
 */
function categoryOf(path: string): string | undefined {
  const steps = unmasked(path).replaceAll("//", "\0").split("/");
  const name = steps.at(-1)?.replaceAll("\0", "/").trim() ?? "";
  const isMoodles = /^(?:top|\$\w+\$|(?:default for|por defecto en) .*)$/i.test(name);
  // Every later question gets a copy, so it is cut here. The preview notes one that is too long.
  return isMoodles ? undefined : name.slice(0, 200);
}

/** Replaces each escape with a control character, which the text cannot hold, so searches skip it. */
export function masked(text: string): string {
  return text.replace(/\\([~=#{}:\\n])/g, (_, special: string) =>
    String.fromCharCode(1 + SPECIAL.indexOf(special)),
  );
}

export function unmasked(text: string): string {
  return text.replace(/[\x01-\x08]/g, (mask) =>
    mask === "\x08" ? "\n" : SPECIAL.charAt(mask.charCodeAt(0) - 1),
  );
}

/**
 * Whether a text is HTML. Moodle's editor wraps it in paragraphs even when it is labelled
 * otherwise.
 */
export function isHtml(text: string, otherwise = false): boolean {
  const start = text.trimStart();
  const named = MARKUP.exec(start)?.[1]?.toLowerCase();
  return named
    ? named === "html" || /^.{8}<p[ >]/.test(start)
    : otherwise || /^<p[ >].*<\/p>/s.test(start);
}

export function hasMedia(text: string): boolean {
  return /<(?:img|audio|video|iframe|object|svg)\b|@@PLUGINFILE@@/i.test(text);
}

/** Saved GIFT as plain text. A line break in the file is only a wrap: a real one is written `\n`. */
export function wordingOf(saved: string, inHtml: boolean): string {
  const text = unmasked(saved.trim().replace(MARKUP, "").replace(/\s+/g, " "));
  return withoutEntities(isHtml(saved, inHtml) ? withoutTags(text) : text).trim();
}

function withoutTags(html: string): string {
  return html
    .replace(/<su([pb])>([^<]*)<\/su\1>/gi, (_, kind: string, text: string) =>
      shifted(withoutEntities(text), kind.toLowerCase() === "p" ? "up" : "down"),
    )
    .replace(/<(?:br|\/p|\/div|\/li|\/tr|\/h\d)\b[^<>]*>/gi, "\n")
    .replace(/<\/t[dh]>/gi, " ")
    .replace(/<[/!]?[a-z-][^<>]*>/gi, "")
    .replaceAll("&nbsp;", " ")
    .split("\n")
    .flatMap((line) => line.trim() || [])
    .join("\n");
}
