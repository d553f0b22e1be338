import type { Player } from "./events";
import type { Room } from "./room";

/** Whether these players' next match in the room would be rated. A question has its own clock. */
export function wouldBeRated({ game, rules }: Room, players: readonly Player[]): boolean {
  const isTimed = rules.clock !== null || game.questions !== undefined;
  const shareLadder =
    players.every(({ kind }) => kind === "account") ||
    (game.levelRatings !== undefined && areRivalBots(players));
  const isCasual = rules.casual || rules.pack !== undefined;
  return !isCasual && isTimed && shareLadder && game.isStandard?.(rules) === true;
}

/** Bots that each have another owner, and perhaps built-in levels. */
function areRivalBots(players: readonly Player[]): boolean {
  const people = players.filter((player) => player.kind !== "computer");
  const owners = new Set(people.flatMap(({ kind, owner }) => (kind === "bot" ? [owner] : [])));
  return owners.size > 0 && owners.size === people.length;
}
