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

export function ownPlayer({ seat, players }: RoomView): PlayerView | null {
  return seat === null ? null : (players[seat] ?? null);
}

/** The seat to call "you": none for a spectator, or where people share the screen. */
export function youIn({ device, view }: RoomSession): Seat | null {
  return device?.shared ? null : view.seat;
}

export function isHost({ seat, host }: RoomView): boolean {
  return seat !== null && seat === host;
}

export function canJoin({ players, phase, challenge }: RoomView): boolean {
  const kept = challenge?.declined === null ? 1 : 0;
  const free = players.filter((player) => !player).length - kept;
  return free > 0 && (phase === "waiting" || phase === "finished");
}

export function isOwnTurn({ seat, toAct }: Pick<RoomView, "seat" | "toAct">): boolean {
  return seat !== null && toAct.includes(seat);
}

/** A name to put in a sentence, isolated so that one written right to left cannot reorder it. */
export function playerName(view: RoomView, seat: Seat): string {
  return `\u2068${view.players[seat]?.name ?? "—"}\u2069`;
}
