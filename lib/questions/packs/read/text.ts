import { decodeHTMLStrict } from "entities/decode";

/** Lines count from 1. */
export type Line = { line: number; text: string };

/** Only an entity with its semicolon, so that `R&D` and `?a=1&copy=2` stay as they are. */
export function withoutEntities(text: string): string {
  return text.includes("&") ? decodeHTMLStrict(text) : text;
}

/** Text from a web page may have no space at which a line can break. */
export function fromWeb(text: string): string {
  return withoutEntities(text).replaceAll("\u00a0", " ");
}

/** For comparing what two people, or one person twice, typed. */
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

/** A superscript or a subscript as plain text, lest 10² become 102. */
export function shifted(text: string, to: "up" | "down"): string {
  const [marks, sign] = SHIFTED[to];
  if (/^(?:st|nd|rd|th|er|[®™]|\s*)$/.test(text)) return text;
  const each = Array.from(text, (character) => marks[LEVEL.indexOf(character)]);
  return each.includes(undefined) ? `${sign}(${text})` : each.join("");
}
