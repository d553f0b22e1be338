// A seated player's moves. A game on the device needs no other command.
import type { Instant, Seat } from "../games/game";
import { accept, refuse } from "../games/result";
import type { Decision } from "./decision";
import type { Draft } from "./events";
import { STAND_IN } from "./fold";
import { canAbort, forfeitSeat, isStepOfMatch, playMove, stepOf } from "./match";
import { claimFor, isFinished, matchInPlay, type Room } from "./room";

const ENDING_ACTIONS = ["resign", "claim", "abort"];

export function currentStep({ match }: Room, seat: Seat | null): string {
  return match
    ? stepOf(match, seat !== null && seat < match.players.length ? seat : null)
    : "waiting";
}

/** A move is meant for one turn. Giving up or ending a match holds for any turn of that same match. */
export function isTooLate(
  room: Room,
  seat: Seat | null,
  actionType: string,
  step?: string,
): boolean {
  if (step === undefined) return false;
  return ENDING_ACTIONS.includes(actionType) && room.match
    ? !isStepOfMatch(room.match, step)
    : step !== currentStep(room, seat);
}

export function act(room: Room, seat: Seat, action: { type: string }, at: Instant): Decision {
  const { match } = room;
  if (!match) return refuse("wrong-phase");
  if (isFinished(room)) return refuse("game-finished");
  if (seat >= match.players.length) return refuse("not-your-turn");
  if (action.type === "resign") {
    const handed = handOver(room, seat);
    if (handed) return accept(handed);
    // Where the others play on, a seat may have resigned already.
    const isOut = forfeitSeat(match, seat, "resign", at).state === match.state;
    return accept(isOut ? null : { type: "forfeited", seat, reason: "resign" });
  }
  if (action.type === "claim") return claim(room, seat, at);
  if (action.type === "abort") {
    return canAbort(match) ? accept({ type: "aborted", seat }) : refuse("cannot-abort");
  }

  const parsed = room.game.action.safeParse(action);
  if (!parsed.success) return refuse("invalid-request");
  const played = playMove(match, { seat, action: parsed.data, at });
  if (!played.ok) return played;
  return { ok: true, value: { type: "acted", seat, action: parsed.data }, played: played.value };
}

export function handOver(room: Room, seat: Seat): Draft | null {
  const match = matchInPlay(room);
  const mayGo = match && room.game.handsOver?.(match.state);
  return mayGo ? { type: "handed-over", seat, level: STAND_IN } : null;
}

function claim(room: Room, seat: Seat, at: Instant): Decision {
  const ripe = claimFor(room, seat);
  if (!ripe || at < ripe.at) return refuse("nothing-to-claim");
  return accept({ type: "forfeited", seat: ripe.against, reason: "away" });
}
