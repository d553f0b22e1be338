import { endOf, type Day } from "../games/day";
import type { Locale } from "../games/game";
import { messages } from "./messages";

export function dateOf(day: Day, locale: Locale, length: "short" | "long"): string {
  const weekday = length === "long" ? length : undefined;
  const parts = { weekday, day: "numeric", month: length, timeZone: "UTC" } as const;
  return new Intl.DateTimeFormat(locale, parts).format(endOf(day) - 1);
}

export const dailyMessages = messages({
  en: {
    streak: "Days in a row",
    best: "Most days",
    next: "Next one in",
    newDay: "A new one is out",
    share: "Share your result",
    yourResult: "Your result",
    copied: "Copied. It gives nothing away.",
    copyByHand: "The text is selected: copy it by hand.",
    inARow: (days: number) => `${days} days in a row`,
  },
  es: {
    streak: "Días seguidos",
    best: "Récord de días",
    next: "Otro reto en",
    newDay: "Ya hay un reto nuevo",
    share: "Compartir el resultado",
    yourResult: "Tu resultado",
    copied: "Copiado. No desvela nada.",
    copyByHand: "El texto está seleccionado: cópialo a mano.",
    inARow: (days) => `${days} días seguidos`,
  },
});
