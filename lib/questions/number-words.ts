import type { Locale } from "../games/game";

/** A count adds to its neighbours, a scale multiplies what is before it, and a unit ends the number. */
export type Term = { kind: "count" | "scale"; value: number } | { kind: "half" | "link" | "unit" };

const count = (value: number): Term => ({ kind: "count", value });
const scale = (exponent: number): Term => ({ kind: "scale", value: Number(`1e${exponent}`) });
const UNIT: Term = { kind: "unit" };

/** Words apart by spaces stand for first, first + step, and so on; a bar joins synonyms. */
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

/** What a word in lower case and without accents can mean. Nothing, where it is unknown. */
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
