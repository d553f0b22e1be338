import type { Catalog, Figures, Game, Instant, Outcome, Seat } from "../games/game";
import type { Answered } from "../games/questions/dealing";
import type { SeatResult } from "./career";
import { isCrowd } from "./crowd";
import type { EventOf, Person, Player, RoomEvent } from "./events";
import { applyEvent, foldMatch, gameOf } from "./fold";
import type { Match } from "./match";
import { isRated } from "./rated";
import { matchInPlay } from "./room";
import type { RoomRules } from "./rules";
import type { RoomView } from "./view";
import { viewRoom, type Viewing } from "./view-room";

export type MatchRecord = {
  id: string;
  game: string;
  rules: RoomRules;
  rated: boolean;
  players: readonly Player[];
  /** How many of the players were there at the start. Only they are rated. */
  starters: number;
  presenter?: Person;
  outcome: Outcome;
  /** Each seat's statistics, or null in a game that keeps none. */
  figures: (Figures | null)[];
  /** The answers that people gave to the match's questions. */
  answers: Answered[];
  startedAt: Instant;
  endedAt: Instant;
  /** The events of this match alone, from its start to its end. */
  log: RoomEvent[];
};

/** The match that the last event of a room's log ended, if it ended one. An aborted match has no record. */
export function matchEndedBy(catalog: Catalog, roomLog: readonly RoomEvent[]): MatchRecord | null {
  const game = gameOf(catalog, roomLog[0]);
  const log = roomLog.slice(roomLog.findLastIndex((event) => event.type === "started"));
  const [started] = log;
  if (started?.type !== "started") return null;

  const { match, version } = foldMatch(game, started, log.slice(1));
  return match && version === log.length ? recordOf(match, log) : null;
}

/** The record of a match, given its own events. It is null unless the match was played to an end. */
export function recordOf(match: Match, log: RoomEvent[]): MatchRecord | null {
  const { outcome } = match;
  if (!outcome || match.aborted) return null;
  const { id, game, rules, players, starters, presenter, state, startedAt } = match;
  const packed = rules.pack !== undefined && { pack: 1 };
  const figures = players.map((_, seat) =>
    game.figures ? { ...game.figures.of(state, seat), ...packed } : null,
  );
  const answers = game.questions?.answers(state) ?? [];
  return {
    id,
    game: game.id,
    rules,
    rated: isRated(match),
    players,
    starters,
    presenter,
    outcome,
    figures,
    answers: answers.filter(({ seat }) => players[seat]?.kind !== "computer"),
    startedAt,
    endedAt: log.at(-1)?.at ?? startedAt,
    log,
  };
}

/** A seat's win, loss or draw. A game for one has no draws. */
export function resultOf({ outcome, players }: MatchRecord, seat: Seat): SeatResult["result"] {
  if (outcome.winners.length === 0 && players.length > 1) return "drawn";
  return outcome.winners.includes(seat) ? "won" : "lost";
}

/** A finished match as a spectator saw it at each step, with nothing kept secret. */
export function* framesOf(
  game: Game,
  started: EventOf<"started">,
  rest: readonly RoomEvent[],
  { locale, nameOf }: Pick<Viewing, "locale" | "nameOf">,
): Generator<RoomView> {
  let room = foldMatch(game, started, []);
  let shown: unknown;
  for (const event of [null, ...rest]) {
    if (event) room = applyEvent(room, event);
    const state = room.match?.state;
    // Presence, reactions and outages make no step, and nobody ever sees a question being dealt.
    if (event?.type === "resumed") shown = state;
    // In a crowd, one answer among many makes no step either.
    if (room.commonVersion < room.version) continue;
    if (state === shown || (matchInPlay(room) && game.questions?.wanted(state))) continue;
    shown = state;
    const viewing = { code: "", viewer: null, locale, now: room.at, legal: false, nameOf };
    const view = viewRoom(room, viewing);
    yield game.openView && !isCrowd(room)
      ? { ...view, state: { ...game.openView(state, locale) } }
      : view;
  }
}
