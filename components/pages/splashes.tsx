// Only the server imports this file, so a splash adds nothing to a page's scripts.

import { gameInfo } from "@/components/catalog/games";
import { pictureOf, prerenderedOf } from "@/components/catalog/pictures";
import { DefaultArt } from "@/components/home/DefaultArt";
import { eachLanguage, type Messages } from "@/lib/i18n/messages";
import { splashMessages } from "@/lib/i18n/splash";
import type { Splash } from "./WithSplash";

/** The splash of one of a game's pages: its picture, the page's name and a few sentences. */
export function gameSplash(
  gameId: string,
  names: Messages<{ name: string }>,
  { en, es }: Messages<string>,
): Splash {
  return {
    picture: pictureOf(gameId),
    texts: { en: { name: names.en.name, tagline: en }, es: { name: names.es.name, tagline: es } },
  };
}

export function deviceSplash(gameId: string): Splash {
  const { texts } = gameInfo(gameId);
  const { intro } = prerenderedOf(gameId);
  return intro ? gameSplash(gameId, texts, intro) : { picture: pictureOf(gameId), texts };
}

/** The splash of a page that learns its game only from the API. */
export function plainSplash(page: keyof typeof splashMessages.en): Splash {
  return {
    picture: <DefaultArt className="size-full" />,
    texts: eachLanguage(splashMessages, (pages) => pages[page]),
  };
}
