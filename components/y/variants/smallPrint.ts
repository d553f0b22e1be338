import type { Locale } from "@/lib/games/game";
import { allowsSwap, type Variant } from "@/lib/games/y/variants";
import { variantMessages } from "@/lib/i18n/y-variants";

/** What follows a variant's rule: when it is drawn, and whether it has the swap. */
export function smallPrintOf(variant: Variant, locale: Locale): string {
  const t = variantMessages[locale];
  const draws: Partial<Record<Variant, string>> = t.draws;
  return [draws[variant], allowsSwap(variant) ? t.swap : t.noSwap].filter(Boolean).join(" ");
}
