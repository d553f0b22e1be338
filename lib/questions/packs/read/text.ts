import { decodeHTMLStrict } from "entities/decode";
import { PACK_LIMITS } from "../../../games/questions/pack-limits";

/** Lines count from 1. */
export type Line = { line: number; text: string };

/** A line without the spaces round it. `indent` is those that it began with. */
export type SavedLine = Line & { indent: string; isCode?: boolean };

const FENCE = "```";

/**
 * The lines of a text. A block of code between fences is one line, so nothing in it is syntax. But a
 * chat puts fences round the questions themselves, and those are dropped.
 */
export function linesOf(text: string, hasQuestions: (block: string) => boolean): SavedLine[] {
  // Text from a web page might otherwise never wrap.
  const saved = text.replaceAll("\u00a0", " ").split("\n");
  const lines: SavedLine[] = [];
  const add = (line: number, whole: string): void => {
    lines.push({ line, text: whole.trim(), indent: whole.slice(0, whole.search(/\S|$/)) });
  };
  for (let at = 0; at < saved.length; at++) {
    const [line, whole] = [at + 1, saved[at] ?? ""];
    const [before = "", language] = aroundFence(whole);
    if (language === undefined || !/^[\w+#-]*\s*$/.test(language)) {
      add(line, whole);
      continue;
    }
    let end = at + 1;
    while (end < saved.length && !saved[end]?.includes(FENCE)) end++;
    const [last = "", after] = aroundFence(saved[end] ?? "");
    const code = [...saved.slice(at + 1, end), ...(last.trim() ? [last] : [])];
    // A fence that names a language opens another block, so this one was never closed.
    const isClosed = after !== undefined && !/^\w/.test(after);
    if (hasQuestions(code.join("\n"))) {
      add(line, before);
      if (isClosed) saved[end] = last + after;
    } else if (isClosed) {
      const indent = before.trim() ? "" : before;
      const inner = code.map((each) => unindented(each.trimEnd(), indent));
      if (before.trim()) add(line, before);
      lines.push({
        line,
        text: [FENCE + language.trim(), ...inner, FENCE].join("\n"),
        indent,
        isCode: true,
      });
      if (after.trim()) add(end + 1, after.trim());
      at = end;
    } else add(line, whole);
  }
  return lines;
}

/** What a line has before and after its fence. It is empty unless the line has just one. */
function aroundFence(line: string): string[] {
  const parts = line.includes(FENCE) ? line.split(FENCE, 3) : [];
  return parts.length === 2 ? parts : [];
}

export function unindented(text: string, indent: string): string {
  return text.startsWith(indent) ? text.slice(indent.length) : text;
}

/**
 * Decodes HTML entities, but only with their semicolon, so `R&D` and `?a=1&copy=2` stay as they
 * are.
 */
export function withoutEntities(text: string): string {
  return text.includes("&") ? decodeHTMLStrict(text) : text;
}

/** Decodes entities and replaces no-break spaces, or text from a web page might never wrap. */
export function fromWeb(text: string): string {
  return withoutEntities(text).replaceAll("\u00a0", " ");
}

/** The text without case, accents or fancy quotes, for comparing what people typed. */
export function folded(text: string): string {
  if (/^\w*$/.test(text)) return text.toLowerCase();
  return text
    .replace(/\p{M}{9,}/gu, "")
    .normalize("NFD")
    .replace(/\p{M}/gu, "")
    .replace(/[‘’´`]/g, "'")
    .replace(/[“”]/g, '"')
    .replace(/\s+/g, " ")
    .toLowerCase()
    .trim();
}

export function clipped(text: string, most: number): string {
  if (text.length <= most) return text;
  return `${text.slice(0, most - 1).replace(/[\ud800-\udbff]$/, "")}…`;
}

const LEVEL = "0123456789+-−=()nxoa";
const SHIFTED = { up: ["⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁼⁽⁾ⁿˣºª", "^"], down: ["₀₁₂₃₄₅₆₇₈₉₊₋₋₌₍₎ₙₓₒₐ", "_"] } as const;

/** A superscript or a subscript as plain text, so that 10² does not become 102. */
export function shifted(text: string, to: "up" | "down"): string {
  const [marks, sign] = SHIFTED[to];
  if (/^(?:st|nd|rd|th|er|[®™]|\s*)$/.test(text)) return text;
  const each = Array.from(
    text.slice(0, PACK_LIMITS.text + 1),
    (character) => marks[LEVEL.indexOf(character)],
  );
  return each.includes(undefined) ? `${sign}(${text})` : each.join("");
}
