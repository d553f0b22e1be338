import { decodeHTMLStrict } from "entities/decode";

/** Lines count from 1. */
export type Line = { line: number; text: string };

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
  const each = Array.from(text, (character) => marks[LEVEL.indexOf(character)]);
  return each.includes(undefined) ? `${sign}(${text})` : each.join("");
}
