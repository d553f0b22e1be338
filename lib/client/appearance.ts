import { LOCALES, type Locale } from "../games/game";
import { negotiateLocale } from "../i18n/messages";

export const THEMES = ["system", "light", "dark"] as const;
type Theme = (typeof THEMES)[number];

/**
 * The language and theme. They are kept in cookies, so that the server can paint the first frame
 * with them.
 */
export type Appearance = { readonly locale: Locale; readonly theme: Theme };

/**
 * The `navy` colour of the theme, repeated here for the browser's own bars, which cannot read a
 * style sheet.
 */
export const THEME_COLOUR = "#172f57";

const YEAR_SECONDS = 365 * 24 * 60 * 60;

export function chosenAppearance(cookies: string): Partial<Appearance> {
  const pairs = cookies.split(/;\s*/);
  return {
    locale: LOCALES.find((locale) => pairs.includes(`locale=${locale}`)),
    theme: THEMES.find((theme) => pairs.includes(`theme=${theme}`)),
  };
}

export function appearanceFor(headers: Pick<Headers, "get">): Appearance {
  const { locale, theme = "system" } = chosenAppearance(headers.get("cookie") ?? "");
  return { locale: locale ?? negotiateLocale(headers.get("accept-language")), theme };
}

export function appearanceCookies(choice: Partial<Appearance>): string[] {
  return Object.entries(choice).map(
    ([name, value]) => `${name}=${value}; Path=/; Max-Age=${YEAR_SECONDS}; SameSite=Lax`,
  );
}

/**
 * Runs before the first paint. A page from the offline cache may predate the last choice of theme
 * or language, so it takes the theme at once, and waits for React to translate it.
 */
export const CATCH_UP_SCRIPT = `{
  const root = document.documentElement;
  const chosen = (name, values) => document.cookie.match("(?:^|; )" + name + "=(" + values + ")(?:;|$)")?.[1];
  root.dataset.theme = chosen("theme", "${THEMES.join("|")}") ?? "system";
  if ((chosen("locale", "${LOCALES.join("|")}") ?? root.lang) !== root.lang) root.dataset.translating = "";
}`;
