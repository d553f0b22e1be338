import { LOCALES, type Locale } from "../games/game";

/** The language that an `Accept-Language` header prefers among ours; English where it has none. */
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
