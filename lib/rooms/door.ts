// Who may come into a room and stay there: joining, the lock, removal, and a change of device.
import type { Instant, Seat } from "../games/game";
import { accept, refuse } from "../games/result";
import { pendingChallenge } from "./challenge";
import type { Decision } from "./decision";
import { personOf, type Person, type PlayerId } from "./events";
import { isRated } from "./rated";
import {
  hostOf,
  wasRemoved,
  isFinished,
  matchInPlay,
  ownerOf,
  type Known,
  type Room,
} from "./room";

export function join(room: Room, person: Person & Known, at: Instant, host?: PlayerId): Decision {
  if (host !== undefined && (room.match || hostOf(room)?.player.id !== host))
    return refuse("too-late");
  if (wasRemoved(room, person)) return refuse("removed");
  if (room.isLocked) return refuse("room-locked");
  if (isFinished(room) && room.terms.openUntil !== null) return refuse("game-finished");

  const { group } = room.game;
  // In a group, a seat that was freed keeps its part in the match, so a newcomer takes a later one.
  const seat = room.seats.indexOf(null, group ? room.match?.players.length : 0);
  const challenge = pendingChallenge(room);
  const isKept =
    challenge && challenge.bot.id !== person.id && seat === room.seats.lastIndexOf(null);
  if (seat < 0 || isKept) return refuse("room-full");

  const [match, player] = [matchInPlay(room), personOf(person)];
  if (match && !group) return refuse("wrong-phase");
  // Someone who comes too late for any question is seated for the next match.
  const plays = match?.players.length === seat && group?.arrive(match.state, at);
  return accept(plays ? { type: "arrived", seat, player } : { type: "seated", seat, player });
}

/** `own` is the seat of the host who asks, or null for a presenter. */
export function remove(room: Room, own: Seat | null, seat: Seat): Decision {
  const match = matchInPlay(room);
  if (match && (isRated(match) || room.seats.length <= 2)) return refuse("wrong-phase");
  const occupant = room.seats[seat];
  if (occupant === undefined || seat === own) return refuse("invalid-request");
  // Whoever stands in for the owner must not turn them out of their own room.
  if (seat === ownerOf(room)?.seat) return refuse("not-the-host");
  if (occupant?.player.kind === "computer") return refuse("invalid-request");
  return accept(occupant && { type: "removed", seat });
}

export function readmit(room: Room, number: number): Decision {
  return accept(
    room.removed.some((each) => each.number === number) ? { type: "readmitted", number } : null,
  );
}

/** The person in `seat` gives it up, and takes another player's place or becomes a presenter too. */
export function assign(room: Room, seat: Seat, to: Seat | "presenter"): Decision {
  if (isFinished(room) && to !== "presenter") return refuse("game-finished");
  const seats = to === "presenter" ? [seat] : [seat, to];
  const arePeople = seats.every(
    (each) => (room.seats[each]?.player.kind ?? "computer") !== "computer",
  );
  return arePeople && seat !== to
    ? accept({ type: "assigned", seat, to })
    : refuse("invalid-request");
}
