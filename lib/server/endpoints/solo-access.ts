import { accept, refuse, type Accepted } from "../../games/result";
import { foldMatch } from "../../rooms/fold";
import { findKnown, type Room } from "../../rooms/room";
import type { Failure, PlayerCall } from "../http/endpoint";
import { logOf } from "../records/history";
import type { RoomResult } from "../rooms/transaction";
import { storageFailure } from "../storage/failure";
import { isUuid } from "../uuid";

/** The caller's own game, from its room or, once that has closed, from its record. */
export async function findSolo(call: PlayerCall, id: string): Promise<Accepted<Room> | Failure> {
  if (!isUuid(id)) return refuse("match-not-found");
  const seen = await call.services.rooms.readFresh(id.toLowerCase(), null);
  const room = seen.ok ? seen.value.room : await recordedSolo(call, id);
  if (!room) return refuse("match-not-found");
  // Its id is told only once it has started, so this copy came from a replica that is behind.
  if (!room.match) throw storageFailure("The room store", "stale reads");
  return findKnown(room, call.caller) ? accept(room) : refuse("not-a-player");
}

export async function sendSolo(
  call: PlayerCall,
  id: string,
  action: { type: string },
): Promise<RoomResult | Failure> {
  if (!isUuid(id)) return refuse("match-not-found");
  const seen = await call.services.rooms.send(id.toLowerCase(), call.caller, {
    type: "act",
    action,
  });
  if (seen.ok || seen.reason !== "room-not-found") return seen;
  const recorded = await findSolo(call, id);
  return recorded.ok ? refuse("game-finished") : recorded;
}

async function recordedSolo({ app }: PlayerCall, id: string): Promise<Room | null> {
  const { database } = app.storage;
  const record = await database?.query((db) => logOf(db, id));
  const game = app.catalog.find((each) => each.id === record?.game && each.seats.max === 1);
  const [started, ...rest] = record?.log ?? [];
  return game && started?.type === "started" ? foldMatch(game, started, rest) : null;
}
