import type { Locale } from "../../../games/game";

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
