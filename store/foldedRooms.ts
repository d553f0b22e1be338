import {
  isFromLaterRelease,
  hasProgress,
  restoreRoom,
  type LocalRoom,
} from "@/lib/client/localRoom";
import type { Game } from "@/lib/games/game";
import { isFinished } from "@/lib/rooms/room";
import { latestRoom, saveRoom } from "./localRooms";

/** Caches each room by its log, so that a move late in a game does not fold the whole log again. */
const folded = new WeakMap<readonly unknown[], LocalRoom | null>();

export function foldedRoom(game: Game, log: readonly unknown[] | undefined): LocalRoom | null {
  if (!log) return null;
  if (!folded.has(log)) folded.set(log, restoreRoom(game, log));
  return folded.get(log) ?? null;
}

/** Changes a room, starting from what is in storage now, since another tab may have played. */
export function updateRoom(
  game: Game,
  slot: string,
  change: (latest: LocalRoom | null) => LocalRoom | null,
): void {
  const log = latestRoom(slot)?.log;
  if (isFromLaterRelease(log ?? [])) return;
  const before = foldedRoom(game, log);
  const after = change(before);
  if (!after || after === before) return;
  folded.set(after.log, after);
  const stage = isFinished(after.room) ? "finished" : hasProgress(after) ? "playing" : "untouched";
  saveRoom(slot, after.log, stage);
}
