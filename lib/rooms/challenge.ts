import type { PlayerId } from "./events";
import {
  botsIn,
  findPerson,
  isFinished,
  isPresent,
  matchInPlay,
  ownerOf,
  peopleIn,
  type Challenge,
  type Room,
  type SeatedPerson,
} from "./room";

export const CHALLENGE_LASTS_MS = 2 * 60_000;

export function pendingChallenge({ challenge }: Room): Challenge | null {
  return challenge?.declined === null ? challenge : null;
}

/** A challenge is over once the bot sits, no seat is left for it, or nobody is left to play it. */
export function withChallengeSettled(room: Room): Room {
  const { challenge, seats } = room;
  const stands =
    challenge && !findPerson(room, challenge.bot.id) && seats.includes(null) && ownerOf(room);
  return stands ? room : { ...room, challenge: null };
}

/** Who is waiting for this player to accept: the host of a challenge, or a rival who wants a rematch. */
export function challengerOf(room: Room, id: PlayerId): SeatedPerson | null {
  if (pendingChallenge(room)?.bot.id === id) return ownerOf(room);
  const people = isFinished(room) ? peopleIn(room) : [];
  const isAsked = people.some((each) => each.player.id === id && !each.left && !each.wantsRematch);
  return (isAsked && people.find(({ wantsRematch }) => wantsRematch)) || null;
}

/** The bots that have a match to play here, a challenge to answer, or someone to wait for. */
export function botsNeededIn(room: Room): PlayerId[] {
  const challenge = pendingChallenge(room);
  const seated = botsIn(room).flatMap(({ player, left }) => (left ? [] : [player.id]));
  if (challenge) return [...seated, challenge.bot.id];
  const hasCompany = (id: PlayerId): boolean =>
    peopleIn(room).some((other) => other.player.id !== id && isPresent(other));
  return seated.filter((id) =>
    room.match ? (matchInPlay(room) ?? challengerOf(room, id)) : hasCompany(id),
  );
}
