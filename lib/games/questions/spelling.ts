import { piecesOf } from "./markup";

/** A shorter word must be spelled right. */
const LONG_WORD = 6;
/** In a shorter word, a wrong letter must sound alike, or "Ireland" would pass for "Iceland". */
const VERY_LONG_WORD = 8;

const SOUND_ALIKE = ["aeiouy", "bv", "csz", "ckq", "gj", "mn"];
const ROMAN_NUMERAL = /^m*(?:c[md]|d?c{0,3})(?:x[cl]|l?x{0,3})(?:i[xv]|v?i{0,3})$/;
/** One letter of these endings tells a nitrate from a nitrite, and an alkane from an alkene. */
const CHEMICAL_ENDING = /(?:[ai]t[eo]|id[eo]|[aeiy]n[eo]|[ao]s[ae])s?$/;
/** One letter of these beginnings makes a word's opposite, or another process. */
const TWIN_BEGINNING = /^(?:m[ai]cro|a[bd]sor)/;

/** A text as a keyboard gives it: `$x^2$` and "x²" are typed "x^2", and "H₂O" is typed "H2O". */
function asTyped(text: string): string {
  return piecesOf(text)
    .map((piece) => (piece.kind === "formula" ? formulaAsTyped(piece.text) : piece.text))
    .join("")
    .replace(/[⁰¹²³⁴-⁹⁺⁻]+/g, "^$&")
    .replace(/[⁰¹²³⁴-⁹⁺⁻₀-₉]/g, (sign) => sign.normalize("NFKC"))
    .replace(/[−–—]/g, "-")
    .replace(/[’‘´]/g, "'");
}

function formulaAsTyped(latex: string): string {
  return latex
    .replace(/\\[dt]?frac\{(-?\w+)\}\{(\w+)\}/g, " $1/$2")
    .replace(/\^\{(-?\d+)\}/g, "^$1")
    .replace(/_\{(\d+)\}|_(\d)/g, "$1$2");
}

/**
 * The words of a text, in lower case and without punctuation. Unless it must be `exact`, they have
 * no accents either, but ñ is a letter of its own. Signs that carry meaning stay, as in "-5",
 * "3.14", "C++", "!=" and "f'(x)".
 */
function wordsOf(text: string, exact = false): string[] {
  const lower = asTyped(text).toLowerCase().trim();
  if (exact) return lower.normalize().split(/\s+/);
  const words = lower
    .normalize("NFD")
    .replace(/(?<=[a-zα-ω])(?<!n(?=\u0303))\p{M}+/gu, "")
    .normalize()
    // A decimal comma is a decimal point, except in "1,000", which may have thousands.
    .replace(/(?<=\d),(?=\d)(?!\d{3}\b)|(?<=\b0),(?=\d)/g, ".")
    .replace(/[¿¡?"“”«»`]|(?<!\d)(?:'(?!'?\()|!(?!=))|[.,;:](?!\d)/g, " ")
    // A hyphen joins words, as in "Jean-Paul" and "COVID-19". In "a-b" and "x-1" it is a minus.
    .replace(/(?<=\p{L})-(?=\p{L}{2})|(?<=\p{L}{4})-(?=\d)/gu, " ")
    .match(/\S+/g);
  return words ?? [lower];
}

/** Spaces do not count, except between digits: "1 1/2" is not "11/2". */
function joined(words: readonly string[]): string {
  return words.join(" ").replace(/(?<!\d) | (?!\d)/g, "");
}

/** What two texts have in common if they differ only in case, spaces, punctuation and accents. */
export function plainSpelling(text: string, exact = false): string {
  return joined(wordsOf(text, exact));
}

/** Whether the text is the answer but for one slip in a long word. */
export function isSpelledAs(text: string, answer: string): boolean {
  const [typed, words] = [wordsOf(text), wordsOf(answer)];
  // Once the spaces are gone, "Carlos III" would be "Carlos II" with a slip in "Carlos".
  if (labelsIn(typed).some((label) => !labelsIn(words).includes(label))) return false;
  const given = joined(typed);
  return words.some((word, place) => {
    const [before, after] = [joined(words.slice(0, place)), joined(words.slice(place + 1))];
    const own = given.slice(before.length, given.length - after.length);
    return given === before + own + after && isSlipOf(own, word);
  });
}

/** The Roman numerals and lone letters, which tell "Henry V" or "Hepatitis B" from their like. */
function labelsIn(words: readonly string[]): string[] {
  return words.filter((word) => word.length === 1 || ROMAN_NUMERAL.test(word));
}

/** A slip is one letter that is missing, extra or wrong, or two that have changed places. */
function isSlipOf(given: string, word: string): boolean {
  if (word.length < LONG_WORD || !/^\p{L}+$/u.test(given + word)) return false;
  if (ROMAN_NUMERAL.test(word)) return false;
  const [typedStart, meantStart] = [given, word].map((each) => TWIN_BEGINNING.exec(each)?.[0]);
  if (typedStart && meantStart && typedStart !== meantStart) return false;
  const at = [...given, ""].findIndex((letter, place) => letter !== (word[place] ?? "."));
  const [typed, meant] = [given.slice(at), word.slice(at)];
  // A first letter makes another word, as in "abiotic" and "Zambia". But an h is silent in Spanish.
  if (at === 0) return typed === `h${meant}` || meant === `h${typed}`;
  if (typed.slice(1) === meant || meant.slice(1) === typed) return true;
  const [wrong = "", right = ""] = [typed[0], meant[0]];
  if (typed === `${meant[1]}${right}${meant.slice(2)}`) return true;
  if (typed.slice(1) !== meant.slice(1)) return false;
  if (CHEMICAL_ENDING.exec(typed)?.index === 0 && CHEMICAL_ENDING.exec(meant)?.index === 0)
    return false;
  const soundsAlike = SOUND_ALIKE.some((group) => group.includes(wrong) && group.includes(right));
  return soundsAlike || word.length >= VERY_LONG_WORD;
}
