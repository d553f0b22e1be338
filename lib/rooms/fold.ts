import type { Catalog, Game, Instant, Level, Seat } from "../games/game";
import { CHALLENGE_LASTS_MS, withChallengeSettled } from "./challenge";
import { isPersonal } from "./crowd";
import type { EventOf, Person, Player, RoomEvent } from "./events";
import {
  abortMatch,
  expireTimers,
  forfeitSeat,
  playHostAction,
  playMove,
  postponeMatch,
  seatLatecomer,
  skipSeats,
  startMatch,
  supplyQuestion,
  type Match,
} from "./match";
import { matchInPlay, nextPlayers, type Occupant, type Room } from "./room";
import { rulesOf, termsOf } from "./rules";

/** What every room begins with. */
const UNCHANGED = {
  version: 1,
  commonVersion: 1,
  isLocked: false,
  removed: [],
  replaced: [],
} as const;

/** The computer that takes over from a person who resigns or is removed. */
export const STAND_IN: Level = "medium";

/**
 * Replays a log into a room. Only checked events are stored, so one that does not fit means a
 * damaged log, and throws.
 */
export function foldLog(catalog: Catalog, log: readonly RoomEvent[]): Room {
  const [first, ...rest] = log;
  if (first?.type !== "opened") throw new Error("A log must begin by opening its room");
  return rest.reduce(applyEvent, openRoom(gameOf(catalog, first), first));
}

/** Folds one match by itself, as if its start were event 1, and stops where it ends. */
export function foldMatch(
  game: Game,
  started: EventOf<"started">,
  rest: readonly RoomEvent[],
): Room {
  const match = startMatch(game, started, 1);
  const seats = started.players.map((player) => newOccupant(player, 1));
  const room: Room = {
    id: match.id,
    game,
    rules: match.rules,
    terms: termsOf(game, match.rules),
    ...UNCHANGED,
    presenters: started.presenter ? [started.presenter] : [],
    at: started.at,
    seats,
    match,
    nextFirst: null,
    challenge: null,
  };
  return rest.reduce((last, event) => (matchInPlay(last) ? applyEvent(last, event) : last), room);
}

export function gameOf(catalog: Catalog, opened: RoomEvent | undefined): Game {
  const game = catalog.find(({ id }) => opened?.type === "opened" && id === opened.game);
  if (!game) throw new Error("The log is not of a known game");
  return game;
}

export function applyEvent(room: Room, event: RoomEvent): Room {
  return applied(room, event, (next) => change(next, event));
}

/** What `applyEvent` gives for a move, from the match that `decide` has already worked out. */
export function applyPlayed(room: Room, event: RoomEvent, played: Match): Room {
  return applied(room, event, (next) => play(next, () => played));
}

function applied(room: Room, event: RoomEvent, change: (next: Room) => Room): Room {
  const version = room.version + 1;
  const after = change({ ...room, version, commonVersion: version, at: event.at });
  return isPersonal(room, event, after) ? { ...after, commonVersion: room.commonVersion } : after;
}

function openRoom(game: Game, event: EventOf<"opened">): Room {
  const rules = rulesOf(game).parse(event.rules);
  const terms = termsOf(game, rules);
  const seated = terms.hasPresenter ? [] : [newOccupant(event.host, 1)];
  const free = terms.seats - seated.length - event.computers.length;
  return {
    id: `${event.id}@${event.at}`,
    game,
    rules,
    terms,
    ...UNCHANGED,
    presenters: terms.hasPresenter ? [event.host] : [],
    at: event.at,
    seats: [
      ...seated,
      ...Array.from({ length: free }, () => null),
      ...event.computers.map((level) => newOccupant({ kind: "computer", level }, 1)),
    ],
    match: null,
    nextFirst: null,
    challenge: event.challenged
      ? { bot: event.challenged, expiresAt: event.at + CHALLENGE_LASTS_MS, declined: null }
      : null,
  };
}

function change(room: Room, event: RoomEvent): Room {
  switch (event.type) {
    case "opened":
      throw new Error("A room opens only once");
    case "declined":
      return {
        ...room,
        challenge: room.challenge && { ...room.challenge, declined: event.reason },
      };
    case "seated":
      return reseat(room, event.seat, event.player);
    case "arrived": {
      // A match that is folded by itself has only as many seats as it began with.
      const seats = room.seats.toSpliced(event.seat, 1, newOccupant(event.player, room.version));
      return play({ ...room, seats }, (match) => seatLatecomer(match, event.player, event.at));
    }
    case "locked":
      return { ...room, isLocked: event.isLocked };
    case "removed":
      return remove(room, event);
    case "readmitted":
      return { ...room, removed: room.removed.filter(({ number }) => number !== event.number) };
    case "assigned":
      return assign(room, event);
    case "unpaired":
      return { ...room, presenters: room.presenters.slice(0, 1) };
    case "filled":
      return event.seats.reduce(
        (last, seat) => reseat(last, seat, { kind: "computer", level: event.level }),
        room,
      );
    case "rearranged":
      return rearrange(room, event.order);
    case "started":
      return start(room, event);
    case "acted":
      return play(room, (match) => {
        const next = playMove(match, { ...event, action: room.game.action.parse(event.action) });
        if (!next.ok) throw new Error(`Event ${room.version} is refused: ${next.reason}`);
        return next.value;
      });
    case "hosted":
      return play(room, (match) => {
        const next = playHostAction(match, event.action, event.at);
        if (!next.ok) throw new Error(`Event ${room.version} is refused: ${next.reason}`);
        return next.value;
      });
    case "forfeited":
      return play(room, (match) => forfeitSeat(match, event.seat, event.reason, event.at));
    case "handed-over":
      return handOver(room, event);
    case "expired":
      return play(room, (match) => expireTimers(match, event.at));
    case "aborted":
      return play(room, (match) => abortMatch(match, event.at));
    case "skipped":
      return play(room, (match) => skipSeats(match, event.seats, event.at));
    case "resumed":
      return resume(room, event);
    case "dealt":
      return play(room, (match) => supplyQuestion(match, event));
    case "away":
      return update(room, event.seat, { awaySince: event.since, wantsRematch: false });
    case "back":
      return update(room, event.seat, { awaySince: null, left: false });
    case "left":
      return leave(room, event);
    case "rematch-asked":
      return update(room, event.seat, { awaySince: null, left: false, wantsRematch: true });
    case "signed-in":
      return replacePlayer(
        update(room, event.seat, { player: event.player }),
        event.seat,
        event.player,
      );
    case "reacted":
      return update(room, event.seat, { reaction: { name: event.reaction, at: event.at } });
  }
}

/** Taking a seat from someone who played the last match sends the room back to its lobby. */
function reseat(room: Room, seat: Seat, player: Player | null): Room {
  return withChallengeSettled({
    ...room,
    seats: withSeat(room, seat, player && newOccupant(player, room.version)),
    match: room.match && seat >= room.match.players.length ? room.match : null,
  });
}

function withSeat({ seats }: Room, seat: Seat, occupant: Occupant | null): Room["seats"] {
  return seats.toSpliced(seat, 1, occupant);
}

function personAt(room: Room, seat: Seat): Person {
  const player = room.seats[seat]?.player;
  if (!player || player.kind === "computer")
    throw new Error(`Event ${room.version} names no person`);
  return player;
}

/** Takes someone out of the room. They resign a match in play, and a group's result stays on show. */
function unseat(room: Room, seat: Seat, at: Instant): Room {
  const match = matchInPlay(room);
  if (!match && !room.game.group) return reseat(room, seat, null);
  if (match && room.game.handsOver?.(match.state)) return handOver(room, { seat, level: STAND_IN });
  const gone = { ...room, seats: withSeat(room, seat, null) };
  return match ? play(gone, () => forfeitSeat(match, seat, "resign", at)) : gone;
}

function remove(room: Room, { seat, at }: EventOf<"removed">): Room {
  const removed = [...room.removed, { player: personAt(room, seat), number: room.version }];
  return unseat({ ...room, removed }, seat, at);
}

/** The two swap places in the match, so that nobody is in it twice. */
function assign(room: Room, { seat, to, at }: EventOf<"assigned">): Room {
  const player = personAt(room, seat);
  if (to === "presenter")
    return unseat({ ...room, presenters: [...room.presenters, player] }, seat, at);
  const taken = update(room, to, { player, awaySince: null, left: false });
  const swapped = replacePlayer(replacePlayer(taken, to, player), seat, personAt(room, to));
  return unseat({ ...swapped, replaced: [...room.replaced, personAt(room, to).id] }, seat, at);
}

/** Rearranging sends the room back to its lobby, without the players who have left. */
function rearrange(room: Room, order: readonly Seat[]): Room {
  const seats = order.map((from) => room.seats[from] ?? null);
  return { ...room, seats: seats.map((each) => (each?.left ? null : each)), match: null };
}

function handOver(room: Room, { seat, level }: { seat: Seat; level: Level }): Room {
  const player: Player = { kind: "computer", level };
  const seats = room.seats.with(seat, newOccupant(player, room.version));
  return replacePlayer({ ...room, seats }, seat, player);
}

/** Puts another player in a seat of the match in play, if there is one. */
function replacePlayer(room: Room, seat: Seat, player: Player): Room {
  const match = matchInPlay(room);
  if (!match || seat >= match.players.length) return room;
  return { ...room, match: { ...match, players: match.players.with(seat, player) } };
}

/** Players move down into any free seats, so that a match's seats have no gaps. */
function start(room: Room, event: EventOf<"started">): Room {
  const taken = nextPlayers(room).map((each) => ({ ...each, wantsRematch: false }));
  return {
    ...room,
    seats: room.seats.map((_, seat) => taken[seat] ?? null),
    match: startMatch(room.game, event, room.version),
    challenge: null,
  };
}

function leave(room: Room, { seat, at }: EventOf<"left">): Room {
  const gone = update(room, seat, { left: true, wantsRematch: false });
  return matchInPlay(room) ? play(gone, (match) => forfeitSeat(match, seat, "resign", at)) : gone;
}

/** A countdown that began during the outage gets back only the time since it began. */
function resume(room: Room, { ms, until, at }: EventOf<"resumed">): Room {
  const later = (start: Instant): Instant => Math.min(start + ms, at);
  const seats = room.seats.map((each) =>
    each && each.awaySince !== null ? { ...each, awaySince: later(each.awaySince) } : each,
  );
  return play({ ...room, seats }, (match) => ({
    ...postponeMatch(match, later),
    resumedAt: until,
  }));
}

function play(room: Room, move: (match: Match) => Match): Room {
  const before = matchInPlay(room);
  if (!before) throw new Error(`Event ${room.version} needs a match in play`);
  const match = move(before);
  return { ...room, match, nextFirst: nextOpener(match) ?? room.nextFirst };
}

/**
 * The first seat after this match's opener that did not win; so after a draw, the next in turn.
 * Aborting a match does not change who starts.
 */
function nextOpener(match: Match): Seat | undefined {
  const outcome = match.outcome;
  if (!outcome) return undefined;
  if (match.aborted) return match.first;
  if (match.game.group) return 0;
  return match.players
    .map((_, offset) => (match.first + 1 + offset) % match.players.length)
    .find((seat) => !outcome.winners.includes(seat));
}

function update(room: Room, seat: Seat, changes: Partial<Occupant>): Room {
  const occupant = room.seats[seat];
  if (!occupant) throw new Error(`Event ${room.version} names an empty seat`);
  return { ...room, seats: room.seats.with(seat, { ...occupant, ...changes }) };
}

function newOccupant(player: Player, seniority: number): Occupant {
  return { player, seniority, awaySince: null, left: false, wantsRematch: false, reaction: null };
}
