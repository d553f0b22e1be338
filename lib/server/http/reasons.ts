import { REQUEST_REFUSALS, type Reason } from "../../api/errors";
import type { Locale } from "../../games/game";
import { REFUSALS } from "../../games/refusals";
import { errorMessages } from "../../i18n/errors";
import { GAME_REFUSALS, gameErrors } from "../games/refusals";

/** Every reason a request can be refused for, with its HTTP status. */
export const STATUS_OF = { ...REFUSALS, ...GAME_REFUSALS, ...REQUEST_REFUSALS };

function textsIn(locale: Locale): Record<Reason, string> {
  return { ...errorMessages[locale], ...gameErrors(locale) };
}

export const reasonMessages = { en: textsIn("en"), es: textsIn("es") };
