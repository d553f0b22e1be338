import type { Locale } from "../../../games/game";
import { placeOfLetter } from "../letters";
import type { Way } from "./finding";
import { folded } from "./text";

/** The places of the options that an answer names, for each way in which it can be read. */
export type Namings = Map<Way, number[]>;

const LONGEST = 4000;
const LABEL = /\b(?:option|opcion|answer|respuesta|choice|alternativa|letra|la)e?s?(?![a-z])/g;
/** What separates the options that an answer names. A hyphen does not: `1-3` may be two or three. */
const BETWEEN = /(?:\.-|[\s,;|/&+.()])+/;
const LINK = /^(?:y|and|o|or|)$/;

/** Every way to read an answer. An empty option keeps its place, but cannot be named. */
export function namingsOf(answer: string, options: readonly string[]): Namings {
  const namings = mentionsOf(answer, options, marksIn);
  for (const places of namings.values()) places.sort((one, other) => one - other);
  return namings;
}

/** Every way to read an answer, such as `3-1-2` or `CAB`, as all the options in some order. */
export function sequencesOf(answer: string, options: readonly string[]): Namings {
  const marks = (text: string): string[] =>
    /^[A-L1-9]+$/i.test(text) ? [...text.toLowerCase()] : marksIn(text.replace(/[-|]/g, " "));
  const count = options.filter(Boolean).length;
  const mentions = mentionsOf(answer.replace(/→|-?>/g, "|"), options, marks);
  return new Map([...mentions].filter(([, places]) => places.length === count));
}

/** The options that an answer names, in its own order. */
function mentionsOf(
  answer: string,
  options: readonly string[],
  marksOf: (answer: string) => string[],
): Namings {
  const namings: Namings = new Map();
  if (answer.length > LONGEST) return namings;
  const marks = marksOf(answer);
  const offer = (way: Way, places: number[]): void => {
    if (places.length > 0 && places.every((place) => options[place]))
      namings.set(way, [...new Set(places)]);
  };
  offer("text", byText(answer, options));
  const isEachOnce = new Set(marks).size === marks.length;
  if (isEachOnce && marks.every((mark) => /^\d{1,2}$/.test(mark)) && !/^[.,]/.test(answer)) {
    offer(
      "position",
      marks.map((mark) => Number(mark) - 1),
    );
    offer("from-zero", marks.map(Number));
  }
  if (marks.every((mark) => /^[a-z]$/.test(mark))) offer("letter", marks.map(placeOfLetter));
  if (namings.size === 0) offer("letter", byLetterAndText(answer, options));
  return namings;
}

/** The numbers or letters of `1, 3`, `b)`, `Option 2`, `A y C`, `AC` or `2.0`. */
function marksIn(answer: string): string[] {
  if (/^(?=..)A?B?C?D?E?F?$/.test(answer)) return [...answer.toLowerCase()];
  const words = folded(answer)
    .replace(LABEL, " ")
    .replace(/(?<=^\d)[.,]0+$/, "");
  return words.split(BETWEEN).filter((word) => !LINK.test(word));
}

function byText(answer: string, options: readonly string[]): number[] {
  const exact = placesWhere(options, (option) => option === answer);
  if (exact.length > 0) return exact;
  // Most answers are a letter or a number, which no long option could be mistaken for.
  const near = options.map((option) => (option.length > 2 * answer.length + 8 ? "" : option));
  if (!near.some(Boolean)) return [];
  const keys = LOOSER.map((keyOf) => ({
    keyOf,
    known: near.map((option) => option && keyOf(option, true)),
  }));
  const find = (text: string): number[] => {
    for (const { keyOf, known } of keys) {
      const key = keyOf(text.trim(), false);
      const places = key ? placesWhere(known, (each) => each === key) : [];
      // "esta" is neither "ésta" nor "está".
      if (places[0] !== undefined)
        return new Set(places.map((place) => options[place])).size === 1 ? places : [];
    }
    return [];
  };
  const whole = find(answer);
  if (whole.length > 0) return whole;
  for (const between of [/[|\n]/, ";", ",", /,| (?:y|e|and) /i, "/"]) {
    const parts = answer.split(between).filter((part) => part.trim());
    const found = parts.length > 1 && parts.length <= options.length ? parts.map(find) : [[]];
    if (found.every(({ length }) => length > 0)) return found.flat();
  }
  return [];
}

/** Ways to normalise two texts before comparing them, the strictest first. */
const LOOSER: ((text: string, isOption: boolean) => string)[] = [
  (text) => text,
  (text) => text.toLowerCase(),
  (text) => folded(text).replace(/\.$/, ""),
  (text, isOption) => folded(isOption ? text.replace(/^[a-l][.)] /i, "") : text),
  // A spreadsheet shows the same number or truth in more ways than one.
  (text) => (/^-?\d+(?:[.,]\d{1,2})?$/.test(text) ? String(Number(text.replace(",", "."))) : ""),
  (text) => String(truthOf(text)?.holds ?? ""),
];

/** Reads an answer such as `B) Paris`, if the second option is indeed Paris. */
function byLetterAndText(answer: string, options: readonly string[]): number[] {
  const [, letter, text = ""] = /^\(?([a-z]) ?(?:\.-|[.():-])(.+)/is.exec(answer) ?? [];
  const place = letter ? placeOfLetter(letter) : -1;
  return [text, text.replace(/\)$/, "")].some(
    (each) => folded(each) === folded(options[place] ?? ""),
  )
    ? [place]
    : [];
}

export function placesWhere<Item>(list: readonly Item[], holds: (each: Item) => boolean): number[] {
  return list.map((each, place) => (holds(each) ? place : -1)).filter((place) => place >= 0);
}

/** The options that have text, and the right ones' places among those. */
export function withoutGaps(
  slots: readonly string[],
  places: readonly number[],
): { options: string[]; correct: number[] } {
  const filled = placesWhere(slots, Boolean);
  return { options: slots.filter(Boolean), correct: places.map((place) => filled.indexOf(place)) };
}

type Pair = Record<Locale, [string, string]>;

export const TRUE_FALSE: Pair = { en: ["True", "False"], es: ["Verdadero", "Falso"] };
const YES_NO: Pair = { en: ["Yes", "No"], es: ["Sí", "No"] };

/** What a word such as "true" or "no" says. `locale` is unset if both languages have the word. */
export type Truth = { holds: boolean; pair: Pair; locale?: Locale };

const WORDS: [RegExp, Truth][] = [
  [/^(?:true|t)$/i, { holds: true, pair: TRUE_FALSE, locale: "en" }],
  [/^false$/i, { holds: false, pair: TRUE_FALSE, locale: "en" }],
  [/^(?:verdader[oa]|ciert[oa]|v)$/i, { holds: true, pair: TRUE_FALSE, locale: "es" }],
  [/^fals[oa]$/i, { holds: false, pair: TRUE_FALSE, locale: "es" }],
  [/^f$/i, { holds: false, pair: TRUE_FALSE }],
  [/^yes$/i, { holds: true, pair: YES_NO, locale: "en" }],
  [/^s[ií]$/i, { holds: true, pair: YES_NO, locale: "es" }],
  [/^no$/i, { holds: false, pair: YES_NO }],
];

export function truthOf(answer: string): Truth | undefined {
  return WORDS.find(([word]) => word.test(answer))?.[1];
}

export function truthChoice(
  { holds, pair, locale: own }: Truth,
  locale: Locale,
): { options: string[]; correct: number[] } {
  return { options: [...pair[own ?? locale]], correct: [holds ? 0 : 1] };
}
