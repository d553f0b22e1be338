import type { Locale } from "@/lib/games/game";

/** Beyond this, digits no longer fit a phone, and the locales have no word. */
const ASTRONOMICAL = 1e15;
const MILLION = 1e6;
const BILLION = 1e9;
const TRILLION = 1e12;

export function inDigits(value: number, locale: Locale): string {
  return Math.abs(value) >= ASTRONOMICAL
    ? value.toLocaleString(locale, { notation: "scientific" })
    : value.toLocaleString(locale, { maximumSignificantDigits: 15 });
}

/** "47 million". Null where words would add nothing to the digits. */
export function inWords(value: number, locale: Locale): string | null {
  const size = Math.abs(value);
  if (size < 1000 || size >= ASTRONOMICAL) return null;
  // Spanish counts in millions up to a "billón", as the bank's figures do.
  if (locale === "es" && size >= BILLION && size < TRILLION) {
    return `${(value / MILLION).toLocaleString(locale, { maximumSignificantDigits: 4 })} millones`;
  }
  return value.toLocaleString(locale, {
    notation: "compact",
    compactDisplay: "long",
    maximumSignificantDigits: 4,
  });
}

export function inShort(value: number, locale: Locale): string {
  return (Math.abs(value) >= MILLION && inWords(value, locale)) || inDigits(value, locale);
}

/** Rounded to one decimal below 10, and to a whole number from there on. */
export function roughly(value: number, locale: Locale): string {
  return inShort(Number(value.toFixed(Math.abs(value) < 10 ? 1 : 0)), locale);
}

/** "47,000,000 · 47 million", to show how a typed number was understood. */
export function spelledOut(value: number, locale: Locale): string {
  return [inDigits(value, locale), inWords(value, locale)].filter(Boolean).join(" · ");
}
