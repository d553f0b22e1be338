import type { ReactNode } from "react";
import { useLocale } from "@/hooks/useMessages";
import type { Locale } from "@/lib/games/game";

/** The browser's regional form of the language, since en-GB and en-US order a date differently. */
function regionalLocale(locale: Locale): string {
  return navigator.languages.find((tag) => new RegExp(`^${locale}-[A-Z]{2}$`).test(tag)) ?? locale;
}

/** A date such as "3 Mar". It includes the year unless that is the current one. */
export function dayOf(at: number, locale: Locale, more?: Intl.DateTimeFormatOptions): string {
  const date = new Date(at);
  const year = date.getFullYear() === new Date().getFullYear() ? undefined : "numeric";
  return date.toLocaleString(regionalLocale(locale), {
    day: "numeric",
    month: "short",
    year,
    ...more,
  });
}

/** A date and time in the reader's time zone. */
export function When({ at }: { at: number }): ReactNode {
  return (
    <time dateTime={new Date(at).toISOString()} className="whitespace-nowrap">
      {dayOf(at, useLocale(), { hour: "numeric", minute: "2-digit" })}
    </time>
  );
}
