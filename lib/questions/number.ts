import type { Locale } from "../games/game";
import { NUMERAL, numeralValues, wordTerms, type Term } from "./number-words";

export type NumberReading =
  | { kind: "number"; value: number }
  /** The locale's own reading comes first. */
  | { kind: "ambiguous"; values: number[] }
  | { kind: "empty" }
  | { kind: "unreadable" };

const TOKEN = new RegExp(`${NUMERAL.source}|[a-z]+(?:\\^?[23](?!\\d)(?<=[kc]m\\^?.))?|\\S`, "g");
const LEAD = /^(?:[~≈]|about |around |unos |unas )? ?([-+]?) ?(?:us\$|[$€])? ?/;

/** Each token can double the readings, so text that no guess needs is refused unread. */
const MOST_READINGS = 16;
const LONGEST = 200;

/** Reads a typed guess. Where it could mean two things, it gives both and chooses neither. */
export function readNumber(typed: string, locale: Locale): NumberReading {
  if (typed.length > LONGEST) return { kind: "unreadable" };
  const text = plain(typed);
  if (text === "") return { kind: "empty" };

  const sign = LEAD.exec(text)?.[1] === "-" ? -1 : 1;
  const tokens = withoutFillers(text.replace(LEAD, "")).match(TOKEN) ?? [];
  if (tokens.some((token, index) => isNumeral(token) && isNumeral(tokens[index + 1] ?? ""))) {
    return { kind: "unreadable" };
  }
  const sizes = phrases(tokens.map((token) => terms(token, locale))).map(total);
  const values = [...new Set(sizes.filter(Number.isFinite).map((size) => sign * size || 0))];
  if (values[0] === undefined) return { kind: "unreadable" };
  return values.length === 1 ? { kind: "number", value: values[0] } : { kind: "ambiguous", values };
}

/** Lower case, with one kind of space, minus and apostrophe, and no accents. */
function plain(typed: string): string {
  return typed
    .replace(/[⁰¹²³⁴-⁹]+/g, "^$&")
    .replace(/[’´`]/g, "'")
    .normalize("NFKD")
    .replace(/[\p{M}\p{Cf}]/gu, "")
    .replace(/[\p{Pd}−]/gu, "-")
    .replace(/\s+/g, " ")
    .replace(/(?<=\d ?)M\b/g, " million")
    .toLowerCase()
    .replace(/ ?[x×*·] ?10\^/, "e")
    .replace(/^ ?10\^/, "1e")
    .trim();
}

function withoutFillers(text: string): string {
  return text
    .replace(/(?<=[a-z])(?:[-/](?=[a-z])|\.$)/g, " ")
    .replace(/\bpor ?ciento\b/, "%")
    .replace(/\bhalf a\b|\ba half\b/g, "half")
    .replace(/^a (?=[a-z])/, "one ")
    .replace(/ (?:de|of)(?= [a-z$€])/g, "");
}

function isNumeral(token: string): boolean {
  return /^[.,]?\d/.test(token);
}

function terms(token: string, locale: Locale): Term[] {
  if (!isNumeral(token)) return wordTerms(token, locale);
  return numeralValues(token, locale).map((value) => ({ kind: "count", value }));
}

/** Every way to take one meaning of each token. */
function phrases(meanings: Term[][]): Term[][] {
  const ways = meanings.reduce((product, each) => product * each.length, 1);
  if (ways === 0 || ways > MOST_READINGS) return [];
  return meanings.reduce<Term[][]>(
    (starts, each) => starts.flatMap((start) => each.map((term) => [...start, term])),
    [[]],
  );
}

/** A finished part of a phrase, and the size below which the next must stay. */
type Part = { value: number; room: number };

/** Adds up "2 millones 500 mil" or "one and a half billion". NaN where it is not one number. */
function total(phrase: Term[]): number {
  const said = phrase.slice(0, phrase.findLastIndex(({ kind }) => kind !== "unit") + 1);
  let parts: Part[] = [];
  for (const [index, term] of said.entries()) {
    const room = parts.at(-1)?.room;
    if (term.kind === "count") parts.push({ value: term.value, room: roomAfter(term.value) });
    else if (term.kind === "half") parts.push({ value: halfOf(said[index - 2]), room: 0 });
    else if (term.kind === "scale") parts = scaled(parts, term.value);
    else if (term.kind === "unit" || !room || index === said.length - 1) return NaN;
  }
  return sum(parts);
}

/** "Doscientos" can take tens after it, "forty" units, and "seven" only a half. */
function roomAfter(count: number): number {
  if (count === 0 || !Number.isInteger(count)) return 0;
  if (count < 1000 && count % 100 === 0) return 100;
  return count >= 20 && count < 100 && count % 10 === 0 ? 10 : 1;
}

/** In "un millón y medio" the half is of a million. */
function halfOf(beforeLink: Term | undefined): number {
  return beforeLink?.kind === "scale" ? beforeLink.value / 2 : 0.5;
}

/** A scale takes in everything back to a greater one, so "dos mil millones" is 2,000 million. */
function scaled(parts: Part[], scale: number): Part[] {
  const start = parts.findLastIndex(({ room }) => room >= scale && room > 100) + 1;
  const value = parts.length === 0 ? scale : rounded(sum(parts.slice(start)) * scale);
  return [...parts.slice(0, start), { value, room: scale }];
}

function sum(parts: Part[]): number {
  const fits = parts.every(({ value }, index) => value < (parts[index - 1]?.room ?? Infinity));
  return fits && parts.length > 0 ? parts.reduce((all, { value }) => all + value, 0) : NaN;
}

/** In binary arithmetic, 4.1 million is 4099999.9999999995. */
function rounded(value: number): number {
  return Number(value.toPrecision(15));
}
