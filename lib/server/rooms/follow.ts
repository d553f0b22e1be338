import { createHash } from "node:crypto";
import type { FollowedRoom, FollowReply } from "../../api/following";
import { isWorthFollowing, staysPresent } from "../../rooms/following";
import { findKnown } from "../../rooms/room";
import type { PlayerCall } from "../http/endpoint";
import { firstOf } from "../time";
import type { Snapshot } from "./cached-room";
import { endOfWait } from "./watchers";

type Following = {
  codes: readonly string[];
  since?: string;
  waitMs: number;
  /** The player is using the client. Without it, following is not presence. */
  active: boolean;
  reviewing?: string;
  summarize(snapshot: Snapshot): FollowedRoom;
};

/**
 * Follows several of a player's rooms in one held request, and answers once they differ from the
 * cursor `since`. It polls each room as the room's own page would, so their due work gets done.
 */
export async function followRooms(call: PlayerCall, following: Following): Promise<FollowReply> {
  const { caller, signal } = call;
  const { time } = call.app;
  const { rooms } = call.services;
  const until = endOfWait(time.now(), following.waitMs);
  // Only the player's own rooms are followed, so that this route cannot be used to guess codes.
  const own = await rooms.codesOf(caller);
  let codes = following.codes.filter((code) => own.has(code));

  // Only the first pass counts as presence, because a held request can outlive a sleeping phone.
  for (let { active } = following; ; active = false) {
    const reads = codes.map((code) => readRoom(call, code, { ...following, active }));
    const open = (await Promise.all(reads)).filter((snapshot) => snapshot !== null);
    const summaries = open.map(following.summarize);
    const cursor = cursorOf(summaries);
    const mayWait = open.length > 0 && time.now() < until && !signal.aborted && !rooms.closing;
    if (cursor !== following.since || !mayWait) return { rooms: summaries, cursor };

    codes = open.map(({ code }) => code);
    await firstOf(signal, (race) =>
      open.map(({ code, room }) =>
        rooms.poll(code, null, {
          since: room.version,
          waitMs: until - time.now(),
          signal: race,
          follower: caller,
        }),
      ),
    );
  }
}

/** Null for a room that has closed, or that will not call this player again. */
async function readRoom(
  { app, services: { rooms }, caller }: PlayerCall,
  code: string,
  { active, reviewing }: Following,
): Promise<Snapshot | null> {
  const seen = await rooms.readCached(code, null);
  if (!seen.ok) return null;
  const { room } = seen.value;
  const person = findKnown(room, caller);
  if (!person || !isWorthFollowing(room, { person, reviewing })) return null;
  if (!active || !staysPresent(room, { person, reviewing }, app.time.now())) return seen.value;
  const visited = await rooms.readCached(code, caller);
  return visited.ok ? visited.value : null;
}

/**
 * A hash of the rooms' state. It leaves out reactions and other people's turns, which are no news
 * to someone on another page.
 */
function cursorOf(rooms: readonly FollowedRoom[]): string {
  const news = rooms.map((room) => ({
    ...room,
    toAct: room.toAct.filter((seat) => seat === room.seat),
    players: room.players.map((player) => player && { ...player, reaction: undefined }),
  }));
  return createHash("sha256").update(JSON.stringify(news)).digest("hex").slice(0, 16);
}
