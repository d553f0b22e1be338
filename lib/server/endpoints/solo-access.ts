import { accept, refuse, type Accepted } from "../../games/result";
import { foldMatch } from "../../rooms/fold";
import { findKnown, type Room } from "../../rooms/room";
import type { RoomView } from "../../rooms/view";
import { viewRoom } from "../../rooms/view-room";
import type { Failure, PlayerCall } from "../http/endpoint";
import { logOf } from "../records/history";
import { storageFailure } from "../storage/failure";
import { isUuid } from "../uuid";

// A game for one is a room kept under its match's id. Only its player reaches it, and only from here.

type Found = Accepted<Room> | Failure;

/** The caller's own game, from its room or, once that has closed, from its record. */
export async function findSolo(call: PlayerCall, matchId: string): Promise<Found> {
  if (!isUuid(matchId)) return refuse("match-not-found");
  const seen = await call.services.rooms.readFresh(matchId.toLowerCase(), null);
  const room = seen.ok ? seen.value.room : await recordedSolo(call, matchId);
  if (!room) return refuse("match-not-found");
  // Nobody learns the id until the match has started, so this room came from a replica that is behind.
  if (!room.match) throw storageFailure("The room store", "stale reads");
  return findKnown(room, call.caller) ? accept(room) : refuse("not-a-player");
}

/** Plays an action in the caller's own game. `step` and `id` are as for any room's command. */
export async function actInSolo(
  call: PlayerCall,
  matchId: string,
  { action, step, id }: { action: { type: string }; step?: string; id?: string },
): Promise<Found> {
  if (!isUuid(matchId)) return refuse("match-not-found");
  const { services, caller } = call;
  const sent = await services.rooms.send(
    matchId.toLowerCase(),
    caller,
    { type: "act", action, step },
    { id },
  );
  if (sent.ok) return accept(sent.value.room);
  if (sent.reason !== "room-not-found") return sent;
  const recorded = await findSolo(call, matchId);
  return recorded.ok ? refuse("game-finished") : recorded;
}

/** The view of a game that is the caller's own. Its `code` is the match's id. */
export function viewSolo({ app, caller, locale }: PlayerCall, room: Room): RoomView {
  return viewRoom(room, {
    code: room.match?.id ?? "",
    viewer: findKnown(room, caller)?.player.id ?? null,
    locale,
    now: app.time.now(),
    legal: false,
    nameOf: () => caller.name,
  });
}

async function recordedSolo({ app }: PlayerCall, matchId: string): Promise<Room | null> {
  const { database } = app.storage;
  const record = await database?.query((db) => logOf(db, matchId));
  const game = app.catalog.find((each) => each.id === record?.game && each.seats.max === 1);
  const [started, ...rest] = record?.log ?? [];
  return game && started?.type === "started" ? foldMatch(game, started, rest) : null;
}
