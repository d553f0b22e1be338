import { createContext, use } from "react";
import type { Appearance } from "@/lib/client/appearance";
import type { Locale } from "@/lib/games/game";
import type { Messages } from "@/lib/i18n/messages";

export const AppearanceContext = createContext<Appearance>({ locale: "en", theme: "system" });

export function useAppearance(): Appearance {
  return use(AppearanceContext);
}

export function useLocale(): Locale {
  return useAppearance().locale;
}

/** One topic's texts in the current language. */
export function useMessages<Texts>(topic: Messages<Texts>): Texts {
  return topic[useLocale()];
}
