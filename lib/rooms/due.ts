import type { Instant, Level, Seat } from "../games/game";
import { withIds, type Dealer } from "../games/question";
import { seededRandom } from "../games/random";
import { openChallenge } from "./challenge";
import type { Draft, RoomEvent } from "./events";
import { deadlineOf, seatsToAct, stepOf, turnBeganAt, type Match } from "./match";
import { matchOpening, type Entropy } from "./opening";
import { AWAY_AFTER_MS, type Members } from "./presence";
import { isPresent, matchInPlay, nextPlayers, peopleIn, type Room } from "./room";

/**
 * Something that happens without anyone asking. There is no background process: whichever request
 * finds due work appends it.
 */
export type Due = {
  readonly type: Draft["type"];
  readonly at: Instant;
  draft(entropy: Entropy, deal: Dealer): Draft;
};

/** For a room that is not on the server, which alone has the bank. */
export const NO_QUESTIONS: Dealer = () => null;

/** The earliest work, whether or not its time has come. Only `members` can be found away. */
export function nextDue(room: Room, members: Members): Due | null {
  const match = matchInPlay(room);
  const work = [
    ...(match ? playWork(room, match) : startWork(room)),
    ...scheduled(openChallenge(room)?.expiresAt ?? null, { type: "declined", reason: "no-answer" }),
    ...awayWork(room, members),
  ];
  return work.sort((a, b) => a.at - b.at)[0] ?? null;
}

/** Stamped with its own time and not with the time it was noticed, so every reader agrees. */
export function dueEvent(room: Room, due: Due, entropy: Entropy, deal = NO_QUESTIONS): RoomEvent {
  return { ...due.draft(entropy, deal), id: entropy.id(), at: Math.max(due.at, room.at) };
}

function startWork(room: Room): Due[] {
  const players = nextPlayers(room);
  const people = players.filter(({ player }) => player.kind !== "computer");
  const ready = room.match
    ? players.length >= room.game.seats.min && people.every((person) => person.wantsRematch)
    : room.rules.autoStart && players.length === room.seats.length;
  if (!ready || people.length === 0) return [];
  return [{ type: "started", at: room.at, draft: (entropy) => matchOpening(room, entropy) }];
}

function playWork(room: Room, match: Match): Due[] {
  return [
    ...dealWork(room, match),
    ...scheduled(match.game.timers?.next(match.state) ?? null, { type: "expired" }),
    ...seatsToAct(match).flatMap((seat) => {
      const player = match.players[seat];
      if (player?.kind !== "computer") {
        return scheduled(deadlineOf(match, seat), { type: "forfeited", seat, reason: "clock" });
      }
      return [
        ...computerWork(room, match, seat, player.level),
        ...simulatedWork(match, seat, player.level),
      ];
    }),
  ];
}

function dealWork(room: Room, { game, state, seed }: Match): Due[] {
  const request = game.questions?.wanted(state);
  if (!request) return [];
  const draft = (entropy: Entropy, deal: Dealer): Draft => {
    const { seeded } = request;
    const question = deal(request, seededRandom(seeded ? seed : entropy.seed(), seeded));
    return { type: "dealt", question: question && withIds(question, entropy.id) };
  };
  return [{ type: "dealt", at: room.at, draft }];
}

/** A computer that needs a worker makes a search instead. */
function computerWork(room: Room, match: Match, seat: Seat, level: Level): Due[] {
  const { game, state, rules, seed } = match;
  const { computer, thinkingMs } = game;
  if (!computer || thinkingMs !== undefined) return [];
  const draft = (): Draft => {
    const random = seededRandom(seed, `computer ${room.version}`);
    const view = game.view(state, seat, "en");
    const action = computer().choose({ view, rules, level, random, spent: () => 0 });
    return { type: "acted", seat, action };
  };
  return [
    { type: "acted", at: (turnBeganAt(match, seat) ?? room.at) + rules.computerPauseMs, draft },
  ];
}

function simulatedWork(match: Match, seat: Seat, level: Level): Due[] {
  const { game, state, seed, players } = match;
  if (!game.simulate) return [];
  const random = seededRandom(seed, `${seat} ${stepOf(match, seat)}`);
  const people = players.flatMap(({ kind }, each) => (kind === "computer" ? [] : [each]));
  const next = game.simulate(state, seat, { level, random, people });
  return next ? scheduled(next.at, { type: "acted", seat, action: next.action }) : [];
}

function awayWork(room: Room, members: Members): Due[] {
  return peopleIn(room)
    .filter(isPresent)
    .flatMap(({ player, seat }) => {
      const since = members.get(player.id)?.seenAt;
      if (since === undefined) return [];
      return scheduled(since + AWAY_AFTER_MS, { type: "away", seat, since });
    });
}

function scheduled(at: Instant | null, draft: Draft): Due[] {
  return at === null ? [] : [{ type: draft.type, at, draft: () => draft }];
}
