import type { Catalog, Instant, Outcome, Seat } from "../games/game";
import type { Player, RoomEvent } from "./events";
import { foldMatch, gameOf } from "./fold";
import { outcomeOf } from "./match";
import type { RoomRules } from "./rules";

export type MatchRecord = {
  id: string;
  game: string;
  rules: RoomRules;
  players: readonly Player[];
  outcome: Outcome;
  startedAt: Instant;
  endedAt: Instant;
  /** From this match's start to its end, and nothing of the room's next. */
  log: RoomEvent[];
};

/** The match that the last event of a room's log ended, if it ended one. */
export function matchEndedBy(catalog: Catalog, roomLog: readonly RoomEvent[]): MatchRecord | null {
  const game = gameOf(catalog, roomLog[0]);
  const log = roomLog.slice(roomLog.findLastIndex((event) => event.type === "started"));
  const [started] = log;
  if (started?.type !== "started") return null;

  const { match, version, at: endedAt } = foldMatch(game, started, log.slice(1));
  const outcome = match && outcomeOf(match);
  if (!outcome || version !== log.length) return null;
  const { id, rules, players } = match;
  return { id, game: game.id, rules, players, outcome, startedAt: started.at, endedAt, log };
}

export function resultOf({ winners }: Outcome, seat: Seat): "won" | "lost" | "drawn" {
  if (winners.length === 0) return "drawn";
  return winners.includes(seat) ? "won" : "lost";
}
