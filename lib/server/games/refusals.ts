import { ARENA_REFUSALS } from "../../games/arena/refusals";
import { FLEET_REFUSALS } from "../../games/fleet/refusals";
import type { Locale } from "../../games/game";
import { VERSUS_REFUSALS } from "../../games/versus/refusals";
import type { GameRefusalReason } from "../../games/refusals";
import { Y_REFUSALS } from "../../games/y/refusals";
import { arenaErrors } from "../../i18n/arena-errors";
import { fleetErrors } from "../../i18n/fleet-errors";
import { versusErrors } from "../../i18n/versus-errors";
import { yErrors } from "../../i18n/y-errors";

export const GAME_REFUSALS: Readonly<Record<GameRefusalReason, 400 | 409>> = {
  ...FLEET_REFUSALS,
  ...Y_REFUSALS,
  ...VERSUS_REFUSALS,
  ...ARENA_REFUSALS,
};

export function gameErrors(locale: Locale): Record<GameRefusalReason, string> {
  return {
    ...fleetErrors[locale],
    ...yErrors[locale],
    ...versusErrors[locale],
    ...arenaErrors[locale],
  };
}
