import type { Player } from "./events";
import { everyoneHasMoved, type Match } from "./match";
import type { Room } from "./room";
import { isTimed } from "./rules";

/** A match that began rated stops being so if it ends before every player has made a move. */
export function isRated(match: Match): boolean {
  return match.rated && (everyoneHasMoved(match) || match.outcome === null);
}

/** Whether these players' next match in the room would be rated. */
export function wouldBeRated({ game, rules }: Room, players: readonly Player[]): boolean {
  const shareLadder =
    players.every(({ kind }) => kind === "account") ||
    (game.levelRatings !== undefined && areRivalBots(players));
  const isCasual = rules.casual || rules.pack !== undefined;
  return !isCasual && isTimed(game, rules) && shareLadder && game.isStandard?.(rules) === true;
}

/** Whether the players are bots with different owners, perhaps along with built-in levels. */
function areRivalBots(players: readonly Player[]): boolean {
  const people = players.filter((player) => player.kind !== "computer");
  const owners = new Set(people.flatMap(({ kind, owner }) => (kind === "bot" ? [owner] : [])));
  return owners.size > 0 && owners.size === people.length;
}
