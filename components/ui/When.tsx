import type { ReactNode } from "react";
import { useLocale } from "@/hooks/useMessages";
import type { Locale } from "@/lib/games/game";

/** "3 Mar", with the year where it is not this one. */
export function dayOf(at: number, locale: Locale, more?: Intl.DateTimeFormatOptions): string {
  const date = new Date(at);
  const year = date.getFullYear() === new Date().getFullYear() ? undefined : "numeric";
  return date.toLocaleString(locale, { day: "numeric", month: "short", year, ...more });
}

/** A day and a time, where the reader is. */
export function When({ at }: { at: number }): ReactNode {
  return (
    <time dateTime={new Date(at).toISOString()} className="whitespace-nowrap">
      {dayOf(at, useLocale(), { hour: "numeric", minute: "2-digit" })}
    </time>
  );
}
