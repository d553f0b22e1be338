import type { Instant, Seat } from "../games/game";
import type { Task } from "../games/thinker";
import type { Draft } from "./events";
import { stepOf, turnBeganAt } from "./match";
import { matchInPlay, type Room } from "./room";

/**
 * A computer's move that is too slow for the request's thread, and so is searched for on a worker.
 */
export type Search = {
  /** Names the match and the turn, and stays the same while other events come and go. */
  readonly key: string;
  readonly seat: Seat;
  readonly since: Instant;
  /**
   * The move is not played before this time, however soon it is found. A second move in a row waits
   * half as long.
   */
  readonly notBefore: Instant;
  readonly budgetMs: number;
  task(): Task;
};

export type Found = { readonly key: string; readonly action: { type: string } };

export function searchIn(room: Room): Search | null {
  const match = matchInPlay(room);
  const budgetMs = room.game.thinkingMs;
  if (!match || budgetMs === undefined) return null;
  const { game, state, rules, seed } = match;
  for (const seat of match.toAct) {
    const player = match.players[seat];
    if (player?.kind !== "computer") continue;
    const purpose = `computer ${seat} ${stepOf(match, seat)}`;
    const since = turnBeganAt(match, seat) ?? room.at;
    const { level } = player;
    return {
      key: `${match.id} ${purpose}`,
      seat,
      since,
      notBefore: since + Math.round(rules.computerPauseMs / (match.mover === seat ? 2 : 1)),
      budgetMs,
      task: () => ({
        game: game.id,
        view: game.view(state, seat, "en"),
        rules,
        level,
        seed,
        purpose,
        budgetMs,
      }),
    };
  }
  return null;
}

/** The event for a move that was found, or null where the room has moved on without it. */
export function foundMove(room: Room, { key, action }: Found): Draft | null {
  const search = searchIn(room);
  return search?.key === key ? { type: "acted", seat: search.seat, action } : null;
}
