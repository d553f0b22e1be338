import type { Instant, Level, Seat } from "../games/game";
import type { Dealer } from "../games/questions/dealing";
import { seededRandom } from "../games/random";
import { pendingChallenge } from "./challenge";
import type { Draft, RoomEvent } from "./events";
import { deadlineOf, stepOf, turnBeganAt, type Match } from "./match";
import { matchOpening, type Entropy } from "./opening";
import { awayAt, timeOwed, type Outage } from "./outage";
import {
  absentSeats,
  AWAY_AFTER_MS,
  computerSeats,
  isPresent,
  matchInPlay,
  nextPlayers,
  peopleIn,
  type Members,
  type Room,
} from "./room";
import { isTimed } from "./rules";

/**
 * Something that happens without anyone asking, such as a clock running out. Whichever request
 * finds due work appends it, and the server's `tick` finds it in rooms that nobody is looking at.
 */
export type Due = {
  readonly type: Draft["type"];
  readonly at: Instant;
  /** The time to stamp on its event, if that differs from `at`. */
  readonly stampedAt?: Instant;
  draft(entropy: Entropy, deal: Dealer): Draft;
};

/** The dealer for a room on the device. Only the server has the question bank. */
export const NO_QUESTIONS: Dealer = () => null;

/**
 * The earliest due work, whether or not its time has come. Only people in `members` can be marked
 * away.
 */
export function nextDue(room: Room, members: Members, outages: readonly Outage[] = []): Due | null {
  const match = matchInPlay(room);
  return earliest([
    // Giving time back comes first, so that it wins a tie with the timer that it postpones.
    outageWork(room, outages),
    match ? playWork(room, match) : startWork(room),
    scheduled(pendingChallenge(room)?.expiresAt ?? null, { type: "declined", reason: "no-answer" }),
    // Only in a match does an outage give people a new minute to return. In a lobby, that minute
    // could start a clock against someone who left while the site was down.
    awayWork(room, members, match ? outages : []),
  ]);
}

/** Of two that are due at the same time, it is the first in the list. */
function earliest(work: readonly (Due | null)[]): Due | null {
  return work.reduce((first, due) => (due && (!first || due.at < first.at) ? due : first), null);
}

/**
 * When to look at a timed match next: at its next timer, or as soon as any clock could run out
 * whatever is played meanwhile. So no move has to bring that time forward.
 */
export function nextCheckAt(room: Room, now: Instant): Instant {
  const clocks = room.match?.rules.clock ? room.match.clocks : [];
  const due = nextDue(room, new Map());
  return Math.min(due?.at ?? Infinity, ...clocks.map(({ leftMs }) => now + leftMs));
}

/**
 * The event is stamped with the time it was due, not the time it was noticed, so every instance
 * agrees.
 */
export function dueEvent(room: Room, due: Due, entropy: Entropy, deal = NO_QUESTIONS): RoomEvent {
  return {
    ...due.draft(entropy, deal),
    id: entropy.id(),
    at: Math.max(due.stampedAt ?? due.at, room.at),
  };
}

/** Giving time back is due as the outage begins, ahead of any timer that ran out within it. */
export function outageWork(room: Room, outages: readonly Outage[]): Due | null {
  const owed = timeOwed(room, outages);
  if (!owed) return null;
  const { from, until } = owed;
  const draft = (): Draft => ({ type: "resumed", ms: until - from, until });
  return { type: "resumed", at: from, stampedAt: until, draft };
}

function startWork(room: Room): Due | null {
  const start: Due = {
    type: "started",
    at: room.at,
    draft: (entropy) => matchOpening(room, entropy),
  };
  if (room.terms.openUntil !== null) return room.match ? null : start;
  if (room.terms.hasPresenter) return null;
  const players = nextPlayers(room);
  const people = players.filter(({ player }) => player.kind !== "computer");
  const ready = room.match
    ? players.length >= room.game.seats.min && people.every((person) => person.wantsRematch)
    : room.rules.autoStart && players.length === room.seats.length && !waitsForAbsent(room);
  return ready && people.length > 0 ? start : null;
}

/**
 * A timed match waits to start while a seated person is away, or they would lose on time unawares.
 * It does not wait for a bot, which learns of the start from `GET /api/bot/events`.
 */
function waitsForAbsent(room: Room): boolean {
  return (
    isTimed(room.game, room.rules) &&
    peopleIn(room).some((person) => person.player.kind !== "bot" && !isPresent(person))
  );
}

function playWork(room: Room, match: Match): Due | null {
  // With no clock, only a computer's seat has work that can fall due.
  const seats = match.rules.clock
    ? match.toAct
    : computerSeats(room).filter((seat) => match.toAct.includes(seat));
  const seatsWork = seats.map((seat) => {
    const player = match.players[seat];
    return player?.kind === "computer"
      ? earliest([
          computerWork(room, match, seat, player.level),
          simulatedWork(match, seat, player.level),
        ])
      : scheduled(deadlineOf(match, seat), { type: "forfeited", seat, reason: "clock" });
  });
  return earliest([
    dealWork(room, match),
    scheduled(match.game.timers?.next(match.state) ?? null, { type: "expired" }),
    skipWork(room, match),
    earliest(seatsWork),
  ]);
}

/**
 * Closes a round that waits only for players who are away. If everyone is away, the timers just
 * run.
 */
function skipWork(room: Room, { game, state }: Match): Due | null {
  if (!game.timers) return null;
  const seats = absentSeats(room);
  if (seats.length === 0 || seats.length === peopleIn(room).length) return null;
  const skips = game.timers.skip(state, seats, room.at) !== state;
  return skips ? scheduled(room.at, { type: "skipped", seats: [...seats] }) : null;
}

function dealWork(room: Room, { game, state, seed }: Match): Due | null {
  const { questions } = game;
  const request = questions?.wanted(state);
  if (!questions || !request) return null;
  const draft = (entropy: Entropy, deal: Dealer): Draft => {
    const { seeded } = request;
    const question = deal(request, seededRandom(seeded ? seed : entropy.seed(), seeded));
    return { type: "dealt", question: question && questions.withIds(question, entropy.id) };
  };
  return { type: "dealt", at: room.at, draft };
}

/** A quick computer's move. One that needs a worker is not due work: see `search.ts`. */
function computerWork(room: Room, match: Match, seat: Seat, level: Level): Due | null {
  const { game, state, rules, seed } = match;
  const { computer, thinkingMs } = game;
  if (!computer || thinkingMs !== undefined) return null;
  const draft = (): Draft => {
    const random = seededRandom(seed, `computer ${room.version}`);
    const view = game.view(state, seat, "en");
    const action = computer().choose({ view, rules, level, random, spent: () => 0 });
    return { type: "acted", seat, action };
  };
  const at = (turnBeganAt(match, seat) ?? room.at) + rules.computerPauseMs;
  return { type: "acted", at, draft };
}

function simulatedWork(match: Match, seat: Seat, level: Level): Due | null {
  const { game, state, seed, players } = match;
  if (!game.simulate) return null;
  const random = seededRandom(seed, `${seat} ${stepOf(match, seat)}`);
  const people = players.flatMap(({ kind }, each) => (kind === "computer" ? [] : [each]));
  const next = game.simulate(state, seat, { level, random, people });
  return next ? scheduled(next.at, { type: "acted", seat, action: next.action }) : null;
}

function awayWork(room: Room, members: Members, outages: readonly Outage[]): Due | null {
  // At their own pace, nobody waits for anyone.
  if (members.size === 0 || room.terms.openUntil !== null) return null;
  let first: { seat: Seat; at: Instant } | null = null;
  for (const person of peopleIn(room)) {
    const seenAt = members.get(person.player.id)?.seenAt;
    if (seenAt === undefined || !isPresent(person)) continue;
    const at = awayAt(seenAt, outages);
    if (!first || at < first.at) first = { seat: person.seat, at };
  }
  if (!first) return null;
  return scheduled(first.at, { type: "away", seat: first.seat, since: first.at - AWAY_AFTER_MS });
}

function scheduled(at: Instant | null, draft: Draft): Due | null {
  return at === null ? null : { type: draft.type, at, draft: () => draft };
}
