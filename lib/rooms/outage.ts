import type { Instant } from "../games/game";
import { turnBeganAt } from "./match";
import { AWAY_AFTER_MS, matchInPlay, type Room } from "./room";
import { isTimed } from "./rules";

/** A span of time in which the site could not take a move. It costs no player anything. */
export type Outage = { readonly from: Instant; readonly until: Instant };

/**
 * Since when time has been running against some player of the match: on a clock, on a question's
 * timer, or towards a rival's claim because they are away. Null where it runs against nobody.
 */
export function countingSince(room: Room): Instant | null {
  const match = matchInPlay(room);
  if (!match) return null;
  const timed = isTimed(match.game, match.rules);
  // In a group, everyone's turn begins together.
  const starts = (match.game.group ? match.toAct.slice(0, 1) : match.toAct).map((seat) => {
    const turnSince = turnBeganAt(match, seat) ?? room.at;
    return timed ? turnSince : Math.max(turnSince, room.seats[seat]?.awaySince ?? Infinity);
  });
  if (!timed && !starts.some(Number.isFinite)) return null;
  // At a question's reveal nobody is to act, and its timer began with the last event or before.
  return Math.max(match.resumedAt, Math.min(...starts, room.at));
}

/** The earliest stretch of the outages that this room's match has yet to be given back. */
export function timeOwed(room: Room, outages: readonly Outage[]): Outage | null {
  const since = outages.length > 0 ? countingSince(room) : null;
  if (since === null) return null;
  const outage = outages.find(({ until }) => until > since);
  return outage ? { from: Math.max(outage.from, since), until: outage.until } : null;
}

/** When someone who was last seen then counts as away. After an outage they get a new minute to return. */
export function awayAt(seenAt: Instant, outages: readonly Outage[]): Instant {
  return outages.reduce(
    (at, { from, until }) => (from < at ? Math.max(at, until + AWAY_AFTER_MS) : at),
    seenAt + AWAY_AFTER_MS,
  );
}

/**
 * Sorts outages, oldest first, and joins those that overlap. The functions above expect this form.
 */
export function mergeOutages(outages: readonly Outage[]): Outage[] {
  const merged: Outage[] = [];
  for (const outage of outages.toSorted((a, b) => a.from - b.from)) {
    const last = merged.at(-1);
    if (!last || outage.from > last.until) merged.push(outage);
    else merged.splice(-1, 1, { from: last.from, until: Math.max(last.until, outage.until) });
  }
  return merged;
}
