import type { Player } from "./events";
import type { Room } from "./room";

/** Whether these players' next match in the room would be rated. A question has its own clock. */
export function wouldBeRated({ game, rules }: Room, players: readonly Player[]): boolean {
  const isTimed = rules.clock !== null || game.questions !== undefined;
  const areAccounts = players.every(({ kind }) => kind === "account");
  return !rules.casual && isTimed && areAccounts && game.isStandard?.(rules) === true;
}
