import type { Seat } from "@/lib/games/game";
import type { PlayerView, RoomView } from "@/lib/rooms/view";
import type { RoomSession } from "@/lib/client/session";

export type Seated = { seat: Seat; player: PlayerView };

export function seatedPlayers({ players }: Pick<RoomView, "players">): Seated[] {
  return players.flatMap((player, seat) => (player ? [{ seat, player }] : []));
}

export function rivalsOf(view: Pick<RoomView, "players" | "seat">): Seated[] {
  return seatedPlayers(view).filter(({ seat }) => seat !== view.seat);
}

export function isBot(player: Pick<PlayerView, "kind"> | null | undefined): boolean {
  return player?.kind === "bot";
}

/** True if a player could join a rematch. A bot that is away can, because the offer notifies it. */
export function canRematch(player: PlayerView): boolean {
  return player.present || (isBot(player) && !player.left);
}

/** The player in a seat. Of a crowd, the view has only the viewer and the leaders. */
export function playerAt({ players, crowd }: RoomView, seat: Seat | null): PlayerView | null {
  return seat === null ? null : (players[seat] ?? crowd?.[seat] ?? null);
}

export function ownPlayer(view: RoomView): PlayerView | null {
  return playerAt(view, view.seat);
}

/** The seat to call "you": none for a spectator, or where people share the screen. */
export function youIn({ device, view }: RoomSession): Seat | null {
  return device?.shared ? null : view.seat;
}

export function isHost({ seat, host }: RoomView): boolean {
  return seat !== null && seat === host;
}

/** A game whose rules set the number of seats may have more than its view lists. */
export function freeSeats(view: RoomView): number {
  return Number(view.rules.seats ?? view.players.length) - seatedPlayers(view).length;
}

export function isInPlay({ phase }: RoomView): boolean {
  return phase !== "waiting" && phase !== "finished";
}

/** Only a game whose rules set the number of seats takes latecomers. */
export function canJoin(view: RoomView): boolean {
  const kept = view.challenge?.declined === null ? 1 : 0;
  const isOpen = !view.locked && (!isInPlay(view) || view.rules.seats !== undefined);
  return isOpen && freeSeats(view) > kept;
}

export function isOwnTurn({ seat, toAct }: Pick<RoomView, "seat" | "toAct">): boolean {
  return seat !== null && toAct.includes(seat);
}

/** A name to put in a sentence, isolated so that one written right to left cannot reorder it. */
export function playerName(view: RoomView, seat: Seat): string {
  return `\u2068${view.players[seat]?.name ?? "—"}\u2069`;
}
