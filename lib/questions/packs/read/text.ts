import { decodeHTMLStrict } from "entities/decode";
import { PACK_LIMITS } from "../../../games/questions/pack-limits";

/** Lines count from 1. */
export type Line = { line: number; text: string };

/** A line without the spaces round it. `indent` is those that it began with. */
export type SavedLine = Line & { indent: string; isCode?: boolean };

const FENCE = /^```[\w+#-]*$/;

/** The lines of a text. A block of code between fences is one line, so nothing in it is syntax. */
export function linesOf(text: string): SavedLine[] {
  // Text from a web page might otherwise never wrap.
  const saved = text.replaceAll("\u00a0", " ").split("\n");
  const lines: SavedLine[] = [];
  let opening = -1;
  for (const [index, whole] of saved.entries()) {
    const [line, text] = [index + 1, whole.trim()];
    const first = lines[opening];
    if (first && text.startsWith("```")) {
      const code = saved
        .slice(first.line, index)
        .map((each) => unindented(each.trimEnd(), first.indent));
      const block = { ...first, text: [first.text, ...code, "```"].join("\n"), isCode: true };
      lines.splice(opening, Infinity, block);
      if (text.length > 3) lines.push({ line, text: text.slice(3).trim(), indent: "" });
      opening = -1;
      continue;
    }
    if (FENCE.test(text)) opening = lines.length;
    lines.push({ line, text, indent: whole.slice(0, whole.length - whole.trimStart().length) });
  }
  return lines;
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
