import type { Catalog, Locale } from "../../games/game";
import { arenaServerEntry } from "./arena/entry";
import type { ServerEntry, Guide } from "./entry";
import { fleetServerEntry } from "./fleet/entry";
import { versusServerEntry } from "./versus/entry";
import { yServerEntry } from "./y/entry";

/** The server's list of games. A game with no refusals and no guide is just `{ games: [nim] }`. */
const LISTED = [fleetServerEntry, yServerEntry, versusServerEntry, arenaServerEntry] as const;

const entries: readonly ServerEntry[] = LISTED;

/** Taken from the list, so that a reason which a game declares but does not list fails to compile. */
type ListedReason = ReasonOf<(typeof LISTED)[number]>;
type ReasonOf<Entry> = Entry extends { refusals: { statuses: infer Statuses } }
  ? keyof Statuses
  : never;

export const catalog: Catalog = entries.flatMap(({ games }) => games);

export const GUIDES: Readonly<Record<string, Guide>> = Object.assign(
  {},
  ...entries.map(({ guides }) => guides),
);

export const GAME_REFUSALS: Readonly<Record<ListedReason, 400 | 409>> = Object.assign(
  {},
  ...entries.map(({ refusals }) => refusals?.statuses),
);

export function gameErrors(locale: Locale): Record<ListedReason, string> {
  return Object.assign({}, ...entries.map(({ refusals }) => refusals?.messages[locale]));
}
