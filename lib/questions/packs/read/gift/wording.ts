import { shifted, withoutEntities } from "../text";
import { unmasked } from "./escapes";

const MARKUP = /^\[(html|moodle|plain|markdown)\]/i;

/** Moodle's editor wraps what it saves in paragraphs, whatever the text calls itself. */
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

/** As plain text. A line break in the file is only a wrap: a real one is written `\n`. */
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
