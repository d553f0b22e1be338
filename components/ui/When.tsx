import type { ReactNode } from "react";
import { useLocale } from "@/hooks/useMessages";
import type { Locale } from "@/lib/games/game";

/** The reader's own variety of the language, as Britain and America order a date differently. */
function varietyOf(locale: Locale): string {
  return navigator.languages.find((tag) => new RegExp(`^${locale}-[A-Z]{2}$`).test(tag)) ?? locale;
}

/** "3 Mar", with the year where it is not this one. */
export function dayOf(at: number, locale: Locale, more?: Intl.DateTimeFormatOptions): string {
  const date = new Date(at);
  const year = date.getFullYear() === new Date().getFullYear() ? undefined : "numeric";
  return date.toLocaleString(varietyOf(locale), { day: "numeric", month: "short", year, ...more });
}

/** A day and a time, where the reader is. */
export function When({ at }: { at: number }): ReactNode {
  return (
    <time dateTime={new Date(at).toISOString()} className="whitespace-nowrap">
      {dayOf(at, useLocale(), { hour: "numeric", minute: "2-digit" })}
    </time>
  );
}
