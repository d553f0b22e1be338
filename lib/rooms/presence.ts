import type { Instant, Seat } from "../games/game";
import type { PlayerId } from "./events";
import { seatsToAct, turnBeganAt } from "./match";
import { matchInPlay, type Room } from "./room";

export const AWAY_AFTER_MS = 60_000;
export const CLAIM_AFTER_MS = 5 * 60_000;

/** What is kept of a person beside the log, which names them only by id. */
export type Member = { readonly name: string; readonly seenAt: Instant };
export type Members = ReadonlyMap<PlayerId, Member>;

export type Claim = { readonly against: Seat; readonly at: Instant };

/** The first rival who is away on their own turn, and when this seat may claim the win for it. */
export function claimFor(room: Room, claimant: Seat): Claim | null {
  const match = matchInPlay(room);
  // A game with timers of its own plays on without those who are away, so no turn lasts long enough.
  if (!match || match.game.timers) return null;
  const claims = seatsToAct(match).flatMap((against) => {
    const awaySince = room.seats[against]?.awaySince ?? null;
    const turnSince = turnBeganAt(match, against);
    if (against === claimant || awaySince === null || turnSince === null) return [];
    return [{ against, at: Math.max(awaySince, turnSince) + CLAIM_AFTER_MS }];
  });
  return claims.sort((a, b) => a.at - b.at)[0] ?? null;
}
