import type { Game, Instant, Seat, Terms } from "../games/game";
import type { DeclineReason, Person, Player, PlayerId } from "./events";
import { turnBeganAt, type Match } from "./match";
import type { Reaction } from "./reactions";
import type { RoomRules } from "./rules";

export const CLOSES_AFTER_MS = 24 * 60 * 60 * 1000;

export type Occupant = {
  readonly player: Player;
  /** The number of the event that seated them. */
  readonly seniority: number;
  /** The time of their last request before they went away, or null while they are here. */
  readonly awaySince: Instant | null;
  readonly left: boolean;
  readonly wantsRematch: boolean;
  /** Their latest reaction. */
  readonly reaction: { readonly name: Reaction; readonly at: Instant } | null;
};

/** A seat that is kept for a bot, until it answers. */
export type Challenge = {
  readonly bot: Person;
  readonly expiresAt: Instant;
  readonly declined: DeclineReason | null;
};

/** The state of a room, which is what replaying its log gives. */
export type Room = {
  /** Tells this room from any other that has had, or will have, the same code. */
  readonly id: string;
  readonly game: Game;
  readonly rules: RoomRules;
  readonly terms: Terms;
  /** The number of the last event. */
  readonly version: number;
  /** The number of the last event that was news to everyone. Only in a crowd is it behind `version`. */
  readonly commonVersion: number;
  /** The time of the last event. */
  readonly at: Instant;
  readonly seats: readonly (Occupant | null)[];
  /** The match in play or just finished. Null in the lobby. */
  readonly match: Match | null;
  /** Who starts the next match; null until one has been played. */
  readonly nextFirst: Seat | null;
  /** An open or declined challenge to a bot. Only a room's first lobby can have one. */
  readonly challenge: Challenge | null;
  /** Who runs the room without a seat: its creator, and then any devices that they use as remotes. */
  readonly presenters: readonly Person[];
  readonly isLocked: boolean;
  /** Those who may not join again, each with the number of the event that removed them. */
  readonly removed: readonly { readonly player: Person; readonly number: number }[];
  /** Those whose place the presenter has given to another device. */
  readonly replaced: readonly PlayerId[];
};

export type SeatedPerson = Occupant & { readonly seat: Seat; readonly player: Person };

/** Each request asks who is seated many times, and a move leaves the list of seats as it is. */
function keptBySeats<Value>(derive: (room: Room) => Value): (room: Room) => Value {
  const kept = new WeakMap<Room["seats"], Value>();
  return (room) => {
    let value = kept.get(room.seats);
    if (value === undefined) kept.set(room.seats, (value = derive(room)));
    return value;
  };
}

export const peopleIn = keptBySeats(({ seats }): readonly SeatedPerson[] =>
  seats.flatMap((occupant, seat) =>
    occupant && occupant.player.kind !== "computer"
      ? [{ ...occupant, player: occupant.player, seat }]
      : [],
  ),
);

const peopleById = keptBySeats(
  (room) => new Map(peopleIn(room).map((each) => [each.player.id, each])),
);

export function findPerson(room: Room, id: PlayerId | null): SeatedPerson | null {
  return (id !== null && peopleById(room).get(id)) || null;
}

export const absentSeats = keptBySeats((room): readonly Seat[] =>
  peopleIn(room).flatMap((person) => (isPresent(person) ? [] : [person.seat])),
);

export const computerSeats = keptBySeats(({ seats }): readonly Seat[] =>
  seats.flatMap((occupant, seat) => (occupant?.player.kind === "computer" ? [seat] : [])),
);

export const botsIn = keptBySeats((room): readonly SeatedPerson[] =>
  peopleIn(room).filter(({ player }) => player.kind === "bot"),
);

/** A player's id, and the ids that they had as guests before signing in. */
export type Known = { readonly id: PlayerId; readonly formerIds?: readonly PlayerId[] };

/** Their own id first, and then those of the guests that they have been. */
export function idsOf({ id, formerIds = [] }: Known): PlayerId[] {
  return [id, ...formerIds];
}

/** Finds a player's own seat, or else one that they took as a guest. */
export function findKnown(room: Room, known: Known | null): SeatedPerson | null {
  if (!known?.formerIds) return known && findPerson(room, known.id);
  for (const id of idsOf(known)) {
    const person = findPerson(room, id);
    if (person) return person;
  }
  return null;
}

/** Finds the presenter that this player is, or was as a guest. */
export function findPresenter({ presenters }: Room, known: Known | null): Person | null {
  if (!known || presenters.length === 0) return null;
  return presenters.find(({ id }) => idsOf(known).includes(id)) ?? null;
}

/** Whether the player has a seat, or presents. */
export function belongsTo(room: Room, known: Known | null): boolean {
  return findKnown(room, known) !== null || findPresenter(room, known) !== null;
}

export function wasRemoved(room: Room, known: Known | null): boolean {
  return known !== null && room.removed.some(({ player }) => idsOf(known).includes(player.id));
}

/** Whether the presenter has given this player's place to another device. */
export function wasReplaced(room: Room, known: Known | null): boolean {
  return known !== null && room.replaced.includes(known.id) && !belongsTo(room, known);
}

export function playersIn(room: Room): Player[] {
  return room.seats.flatMap((occupant) => (occupant ? [occupant.player] : []));
}

/** Who would play if a match began now. A rematch does not wait for those who have gone. */
export function nextPlayers(room: Room): Occupant[] {
  return room.seats.flatMap((each) => (each && (!room.match || isPresent(each)) ? [each] : []));
}

export function leastPlayers({ game, terms }: Room): number {
  return terms.hasPresenter ? 1 : game.seats.min;
}

export function isPresent(occupant: Occupant): boolean {
  return occupant.awaySince === null && !occupant.left;
}

export function matchInPlay(room: Room): Match | null {
  return room.match && !room.match.outcome ? room.match : null;
}

export function isFinished(room: Room): boolean {
  return room.match !== null && matchInPlay(room) === null;
}

export function closesAt(room: Room): Instant {
  const busyUntil = isFinished(room) ? 0 : (room.terms.openUntil ?? 0);
  return Math.max(room.at, busyUntil) + CLOSES_AFTER_MS;
}

/**
 * Those who have not left, from the longest seated. A bot that did not open the room comes last,
 * since nothing would tell it to start the match. A presenter's room is never a player's.
 */
const bySeniority = keptBySeats((room): readonly SeatedPerson[] =>
  (room.terms.hasPresenter ? [] : peopleIn(room))
    .filter((person) => !person.left)
    .sort((a, b) => Number(isInvitedBot(a)) - Number(isInvitedBot(b)) || a.seniority - b.seniority),
);

function isInvitedBot({ player, seniority }: SeatedPerson): boolean {
  return player.kind === "bot" && seniority > 1;
}

/** Whose room it is: its creator, or after they leave, whoever has been seated longest. */
export function ownerOf(room: Room): SeatedPerson | null {
  return bySeniority(room)[0] ?? null;
}

/** Who may start the match and change the seats: the owner, or while they are away, the next who is here. */
export function hostOf(room: Room): SeatedPerson | null {
  const people = bySeniority(room);
  return people.find((person) => isPresent(person) && !isInvitedBot(person)) ?? people[0] ?? null;
}

export const AWAY_AFTER_MS = 60_000;
export const CLAIM_AFTER_MS = 5 * 60_000;

/** What is kept of a person beside the log, which names them only by id. */
export type Member = { readonly name: string; readonly seenAt: Instant };
export type Members = ReadonlyMap<PlayerId, Member>;

type Claim = { readonly against: Seat; readonly at: Instant };

/** The first rival who is away on their own turn, and when this seat may claim the win for it. */
export function claimFor(room: Room, claimant: Seat): Claim | null {
  const match = matchInPlay(room);
  // A game with timers of its own plays on without those who are away, so no turn lasts long enough.
  if (!match || match.game.timers) return null;
  let first: Claim | null = null;
  for (const against of match.toAct) {
    const awaySince = room.seats[against]?.awaySince ?? null;
    const turnSince = turnBeganAt(match, against);
    if (against === claimant || awaySince === null || turnSince === null) continue;
    const at = Math.max(awaySince, turnSince) + CLAIM_AFTER_MS;
    if (!first || at < first.at) first = { against, at };
  }
  return first;
}
