/** A shorter word must be spelled right. */
const LONG_WORD = 6;
/** In a shorter word, a wrong letter must sound alike, or "Ireland" would pass for "Iceland". */
const VERY_LONG_WORD = 8;

const SOUND_ALIKE = ["aeiouy", "bv", "csz", "ckq", "gj", "mn"];
const ROMAN_NUMERAL = /^m*(?:c[md]|d?c{0,3})(?:x[cl]|l?x{0,3})(?:i[xv]|v?i{0,3})$/;
/** One letter of these endings tells a nitrate from a nitrite, and an alkane from an alkene. */
const CHEMICAL_ENDING = /(?:[ai]t[eo]|id[eo]|[aeiy]n[eo]|[ao]s[ae])s?$/;

/**
 * The words of a text, in lower case and without punctuation. Unless it must be `exact`, they have
 * no accents either, but ñ is a letter of its own. Signs that carry meaning stay, as in "-5",
 * "3.14" and "C++".
 */
function wordsOf(text: string, exact = false): string[] {
  const lower = text.toLowerCase().replace(/[−–—]/g, "-").replace(/[’‘´]/g, "'");
  if (exact) return lower.normalize().split(/\s+/);
  const words = lower
    .normalize("NFD")
    .replace(/(?<=[a-zα-ω])(?<!n(?=\u0303))\p{M}+/gu, "")
    .normalize()
    // A decimal comma is a decimal point, except in "1,000", which may have thousands.
    .replace(/(?<=\d),(?=\d)(?!\d{3}\b)/g, ".")
    .replace(/[¿¡?"“”«»`]|(?<!\d)['!]|[.,;:](?!\d)|(?<=\p{L})-(?=\p{L}{2})/gu, " ")
    .match(/\S+/g);
  return words ?? [lower.trim()];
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
  const given = plainSpelling(text);
  const words = wordsOf(answer);
  return words.some((word, place) => {
    const [before, after] = [joined(words.slice(0, place)), joined(words.slice(place + 1))];
    const own = given.slice(before.length, given.length - after.length);
    return given === before + own + after && isSlipOf(own, word);
  });
}

/** A slip is one letter that is missing, extra or wrong, or two that have changed places. */
function isSlipOf(given: string, word: string): boolean {
  if (word.length < LONG_WORD || !/^\p{L}+$/u.test(given + word)) return false;
  if (ROMAN_NUMERAL.test(word)) return false;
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
