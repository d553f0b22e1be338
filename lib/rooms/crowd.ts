import type { RoomEvent } from "./events";
import { stepOf, type Match } from "./match";
import { hostOf, ownerOf, peopleIn, type Room } from "./room";
import { termsOf } from "./rules";

/** Up to this many people see each other. */
const SMALL_ROOM = 12;

/**
 * In a crowd, only the presenter sees everyone. A player's view has their own standing and the first
 * few places, so that it stays small and does not change with each of the others' answers.
 */
export function isCrowd(room: Room): boolean {
  return (
    room.terms.hidesOthers || (room.seats.length > SMALL_ROOM && peopleIn(room).length > SMALL_ROOM)
  );
}

/**
 * Whether a match is kept as a report, from which each player gets only their own answers. Any other
 * is kept as a replay, which shows everyone's.
 */
export function hasReport({ game, rules, players }: Match): boolean {
  const { hasPresenter, hidesOthers } = termsOf(game, rules);
  const people = players.filter(({ kind }) => kind !== "computer");
  return hasPresenter || hidesOthers || people.length > SMALL_ROOM;
}

const PERSONAL: ReadonlySet<RoomEvent["type"]> = new Set([
  "acted",
  "seated",
  "arrived",
  "away",
  "back",
  "left",
  "forfeited",
  "reacted",
  "rematch-asked",
]);

/** Whether an event in a crowd is news only to the player whose seat it names, and to the presenter. */
export function isPersonal(before: Room, event: RoomEvent, after: Room): boolean {
  if (!PERSONAL.has(event.type) || !isCrowd(before) || !isCrowd(after)) return false;
  // Someone who loses their seat is no longer reached through it.
  if (event.type === "seated" && before.seats[event.seat]) return false;
  // When the host goes, the next one has to learn that they can start the match.
  if ([hostOf, ownerOf].some((of) => of(before)?.seat !== of(after)?.seat)) return false;
  if (!before.match || !after.match) return before.match === after.match;
  const isSameStep = stepOf(before.match, null) === stepOf(after.match, null);
  return isSameStep && !before.match.outcome === !after.match.outcome;
}
