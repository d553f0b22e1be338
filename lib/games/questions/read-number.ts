import type { Locale } from "./kind";

/** A count adds to its neighbours, a scale multiplies what is before it, and a unit ends the number. */
type Term = { kind: "count" | "scale"; value: number } | { kind: "half" | "link" | "unit" };

const count = (value: number): Term => ({ kind: "count", value });
const scale = (exponent: number): Term => ({ kind: "scale", value: Number(`1e${exponent}`) });
const UNIT: Term = { kind: "unit" };

/** Gives the words the values first, first + step, and so on. A bar joins synonyms. */
function series(words: string, first: number, step: number): [string, Term][] {
  return words
    .split(/\s+/)
    .flatMap((names, index) =>
      names.split("|").map((name): [string, Term] => [name, count(first + index * step)]),
    );
}

function all(words: string, term: Term): [string, Term][] {
  return words.split(/\s+/).map((word) => [word, term]);
}

const HUNDREDS = `cien|ciento doscientos trescientos cuatrocientos quinientos seiscientos
  setecientos ochocientos novecientos`;

/** Only known units are dropped, so that a mistyped "milones" is not taken for one. */
const UNITS = `% $ € ° percent per cent usd dollar dollars dolar dolares us km km^2 km2 cm cm^3 cm3 mm
  kg g h s kilometre kilometres kilometer kilometers kilometro kilometros metre metres meter meters
  metro metros square cuadrados kilo kilos gram grams gramo gramos tonnes toneladas second seconds
  segundo segundos minute minutes min minuto minutos hour hours hora horas day days dia dias year
  years ano anos light luz people person inhabitants persona personas habitantes hab speakers
  hablantes times veces goal goals gol goles point points punto puntos kcal calories calorias
  degrees grados por ml mg proton protons protones earth earths tierra tierras
  children hijos matches partidos`;

const WORDS = new Map<string, Term>([
  ...series(
    `zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen
    sixteen seventeen eighteen nineteen`,
    0,
    1,
  ),
  ...series("twenty thirty forty fifty sixty seventy eighty ninety", 20, 10),
  ...series(
    `cero un|uno|una dos tres cuatro cinco seis siete ocho nueve diez once doce trece catorce quince
    dieciseis diecisiete dieciocho diecinueve veinte veintiun|veintiuno|veintiuna veintidos
    veintitres veinticuatro veinticinco veintiseis veintisiete veintiocho veintinueve`,
    0,
    1,
  ),
  ...series("treinta cuarenta cincuenta sesenta setenta ochenta noventa", 30, 10),
  ...series(HUNDREDS, 100, 100),
  ...series(HUNDREDS.replaceAll("tos", "tas"), 100, 100),
  ...all("hundred", scale(2)),
  ...all("k thousand thousands", scale(3)),
  ...all("million millions millon millones mill mn", scale(6)),
  ...all("billion billions bn millardo millardos", scale(9)),
  ...all("trillion trillions billones", scale(12)),
  ...all("trillones", scale(18)),
  ...all("half medio media", { kind: "half" }),
  ...all("and y", { kind: "link" }),
  ...all(UNITS, UNIT),
]);

/** Words with a meaning that depends on who types them, the likeliest first. */
const BY_LOCALE = new Map<string, Record<Locale, Term[]>>([
  ["m", { en: [scale(6), UNIT], es: [UNIT, scale(6)] }],
  ["mil", { en: [scale(6), scale(3)], es: [scale(3)] }],
  ["b", { en: [scale(9)], es: [scale(12), scale(9)] }],
  ["billon", { en: [scale(9), scale(12)], es: [scale(12)] }],
  ["trillon", { en: [scale(12), scale(18)], es: [scale(18)] }],
  ["tn", { en: [scale(12)], es: [UNIT] }],
]);

/** The possible meanings of a word, given in lower case without accents. None if it is unknown. */
export function wordTerms(word: string, locale: Locale): Term[] {
  const term = WORDS.get(word);
  return term ? [term] : (BY_LOCALE.get(word)?.[locale] ?? []);
}

/** Digits with their marks, as in `1.234,5`, `1 234`, `47'5` or `1e6`. */
export const NUMERAL = /(?:\d{1,3}(?: \d{3}(?!\d))+|[.,]?\d)[\d.,']*(?:e[+-]?\d+)?/;

const GROUP_MARK: Record<Locale, string> = { en: ",", es: "." };
const WHOLE = /^(?:\d*|[1-9]\d{0,2}([.,' ])\d{3}(?:\1\d{3})*)$/;

/** Every value that a numeral can stand for, the likeliest first. None where it is malformed. */
export function numeralValues(numeral: string, locale: Locale): number[] {
  const [digits = "", exponent = "0"] = numeral.split("e");
  const grouped = WHOLE.test(digits) ? bare(digits) : null;
  const decimal = withFraction(digits);
  // Three digits after the locale's own thousands mark are thousands. After its decimal mark they
  // may be too: Mexico writes 16,000 where Spain writes 16.000.
  const readings = grouped && digits.includes(GROUP_MARK[locale]) ? [grouped] : [decimal, grouped];
  return readings.flatMap((reading) => (reading ? [Number(`${reading}e${exponent}`)] : []));
}

/** The numeral with its last mark taken as the decimal point, where it can be one. */
function withFraction(digits: string): string | null {
  const [, whole = "", mark, fraction] = /^(.*)([.,'])(\d*)$/.exec(digits) ?? [];
  if (!mark || whole.includes(mark) || !WHOLE.test(whole)) return null;
  return `${bare(whole)}.${fraction}`;
}

function bare(digits: string): string {
  return digits.replace(/\D/g, "");
}

type NumberReading =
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

/** The text in lower case without accents, with one kind of space, minus and apostrophe. */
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

/** A finished part of a phrase. The next part must be smaller than its `room`. */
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
