import type { Instant } from "../games/game";
import { turnBeganAt } from "./match";
import { isFinished, isPresent, matchInPlay, peopleIn, type Room, type SeatedPerson } from "./room";

/** How long a player on another page may leave a turn or a result unanswered, and stay present. */
const ANSWER_WITHIN_MS = 5 * 60_000;
/** How long they may wait for others in a room where nothing happens, before it counts as forgotten. */
const WAIT_FOR_MS = 30 * 60_000;

/** A person who has a seat in a room, and is on another page of the app. */
export type Follower = {
  readonly person: SeatedPerson;
  /** The match whose review they have open. */
  readonly reviewing?: string;
};

/** Whether the room may still call this person: to a match, to their turn or to a rematch. */
export function isWorthFollowing(room: Room, follower: Follower): boolean {
  const { person } = follower;
  if (person.left) return false;
  if (!isFinished(room)) return true;
  // A match at each player's own pace has no rematch.
  if (room.terms.openUntil !== null) return false;
  const rivals = peopleIn(room).filter(({ seat }) => seat !== person.seat);
  if (isReviewing(room, follower)) return rivals.length > 0;
  return rivals.some(({ left, wantsRematch }) => wantsRematch || (!left && isPresent(person)));
}

/**
 * Whether someone who is using another page counts as present in this room. Following keeps a person
 * present for a while, but only the room or its review brings back one who is away. So a forgotten
 * lobby starts no clock against them, and a rival can claim a match that they ignore.
 */
export function staysPresent(room: Room, follower: Follower, now: Instant): boolean {
  const { person } = follower;
  if (isReviewing(room, follower)) return true;
  if (!isPresent(person)) return false;

  const match = matchInPlay(room);
  // A Party plays on without those who are away, and would wait out every round for one who is not.
  if (match && room.game.seats.max > 2) return false;
  const turnSince = match && turnBeganAt(match, person.seat);
  if (turnSince !== null) return now - turnSince < ANSWER_WITHIN_MS;
  const owesAnswer = isFinished(room) && !person.wantsRematch;
  return now - room.at < (owesAnswer ? ANSWER_WITHIN_MS : WAIT_FOR_MS);
}

function isReviewing(room: Room, { reviewing }: Follower): boolean {
  return isFinished(room) && room.match?.id === reviewing;
}
