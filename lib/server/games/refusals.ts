import { ARENA_REFUSALS } from "../../games/arena/refusals";
import { FLEET_REFUSALS } from "../../games/fleet/refusals";
import type { Locale } from "../../games/game";
import { QUIZ_REFUSALS } from "../../games/quiz/refusals";
import type { OwnRefusal } from "../../games/refusals";
import { Y_REFUSALS } from "../../games/y/refusals";
import { arenaErrors } from "../../i18n/arena-errors";
import { fleetErrors } from "../../i18n/fleet-errors";
import { quizErrors } from "../../i18n/quiz-errors";
import { yErrors } from "../../i18n/y-errors";

export const GAME_REFUSALS: Readonly<Record<OwnRefusal, 400 | 409>> = {
  ...FLEET_REFUSALS,
  ...Y_REFUSALS,
  ...QUIZ_REFUSALS,
  ...ARENA_REFUSALS,
};

export function gameErrors(locale: Locale): Record<OwnRefusal, string> {
  return {
    ...fleetErrors[locale],
    ...yErrors[locale],
    ...quizErrors[locale],
    ...arenaErrors[locale],
  };
}
