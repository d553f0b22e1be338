import type { Catalog, Figures, Game, Instant, Outcome, Seat } from "../games/game";
import type { Answered } from "../games/questions/dealing";
import type { SeatResult } from "./career";
import { hasReport } from "./crowd";
import type { EventOf, Person, Player, RoomEvent } from "./events";
import { applyEvent, foldMatch, gameOf } from "./fold";
import type { Match } from "./match";
import { isRated } from "./rated";
import { matchInPlay } from "./room";
import { termsOf, type RoomRules } from "./rules";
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
  /** The seats that have neither won nor lost, such as a latecomer's who was asked nothing. */
  uncounted?: readonly Seat[];
  /** Set if a report is kept in place of the log: the last state, and the seats that it lists. */
  report?: { state: unknown; seats: readonly Seat[] };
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
  const unusual = { ...(rules.pack !== undefined && { pack: 1 }), ...(presenter && { lesson: 1 }) };
  const figures = players.map((_, seat) =>
    game.figures ? { ...game.figures.of(state, seat), ...unusual } : null,
  );
  const isReported = hasReport(match);
  // A report leaves out those who were removed, and a seat that was only a step to another place.
  const gone = new Set(
    log.flatMap((event) =>
      isReported && (event.type === "removed" || event.type === "assigned") ? [event.seat] : [],
    ),
  );
  const isListed = (seat: Seat): boolean => players[seat]?.kind !== "computer" && !gone.has(seat);
  const answers = (game.questions?.answers(state) ?? []).filter(({ seat }) => isListed(seat));
  const seats = [...players.keys()].filter(isListed);
  const asked = new Set(answers.map(({ seat }) => seat));
  // Where the ranking is hidden, a win or a loss would tell it.
  const uncounted = termsOf(game, rules).hidesPlaces
    ? seats
    : seats.filter((seat) => !asked.has(seat) && (isReported || seat >= starters));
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
    answers,
    ...(uncounted.length > 0 && { uncounted }),
    ...(isReported && { report: { state, seats } }),
    startedAt,
    endedAt: log.at(-1)?.at ?? startedAt,
    log,
  };
}

/** A seat's win, loss or draw. A game for one has no draws. */
export function resultOf(record: MatchRecord, seat: Seat): SeatResult["result"] {
  const { outcome, players, uncounted, report } = record;
  if (uncounted?.includes(seat)) return "drawn";
  if (outcome.winners.length === 0 && (players.length > 1 || report)) return "drawn";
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
    if (state === shown || (matchInPlay(room) && game.questions?.wanted(state))) continue;
    shown = state;
    const viewing = { code: "", viewer: null, locale, now: room.at, legal: false, nameOf };
    // Those who were seated for the next match had no part in this one, and might make a crowd.
    const seats = room.seats.slice(0, room.match?.players.length);
    const view = viewRoom({ ...room, seats }, viewing);
    yield game.openView ? { ...view, state: { ...game.openView(state, locale) } } : view;
  }
}
