import { LOCALES, type Locale } from "../games/game";

export type Messages<Texts> = Readonly<Record<Locale, Texts>>;

/**
 * One topic's texts in every language. English sets the shape, so a key missing from Spanish fails
 * the type check. A text with a name or a number in it is a function.
 */
export function messages<Texts>(texts: { en: Texts; es: NoInfer<Texts> }): Messages<Texts> {
  return texts;
}

/** Picks the same part of a topic in each language, for example a game's name. */
export function eachLanguage<Texts, Part>(
  { en, es }: Messages<Texts>,
  pick: (texts: Texts) => Part,
): Messages<Part> {
  return { en: pick(en), es: pick(es) };
}

/** The supported language that an `Accept-Language` header ranks highest, or else English. */
export function negotiateLocale(acceptLanguage: string | null): Locale {
  const ranked = (acceptLanguage ?? "")
    .toLowerCase()
    .split(",")
    .map((range) => ({
      locale: LOCALES.find((locale) => locale === range.trim().split(/[-_;\s]/)[0]),
      weight: Number(/;\s*q=([\d.]+)/.exec(range)?.[1] ?? 1),
    }))
    .filter(({ locale, weight }) => locale && weight > 0)
    .sort((a, b) => b.weight - a.weight);
  return ranked[0]?.locale ?? "en";
}
