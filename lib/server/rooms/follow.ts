import { createHash } from "node:crypto";
import type { FollowedRoom, FollowReply } from "../../api/following";
import { isWorthFollowing, staysPresent } from "../../rooms/following";
import { findKnown, idsOf, type Known } from "../../rooms/room";
import type { Caller } from "../identity/tokens";
import type { RoomStore } from "../storage/contract";
import { firstOf, type Time } from "../time";
import type { RoomService } from "./service";
import type { Snapshot } from "./transaction";

type Parts = { rooms: RoomService; store: RoomStore; time: Time };

type Following = {
  codes: readonly string[];
  since?: string;
  waitMs: number;
  signal: AbortSignal;
  /** The player is using the client. Without it, following is not presence. */
  active: boolean;
  reviewing?: string;
  summarize(snapshot: Snapshot): FollowedRoom;
};

/**
 * Follows several of a player's rooms in one held request, and answers once they differ from the
 * cursor `since`. It polls each room as the room's own page would, so their due work gets done.
 */
export async function followRooms(
  parts: Parts,
  player: Caller,
  following: Following,
): Promise<FollowReply> {
  const { rooms, store, time } = parts;
  const { since, signal, summarize } = following;
  const until = time.now() + following.waitMs;
  let codes = await ownCodes(store, player, following.codes);

  // Only the first pass counts as presence, because a held request can outlive a sleeping phone.
  for (let { active } = following; ; active = false) {
    const reads = codes.map((code) => readRoom(parts, code, player, { ...following, active }));
    const open = (await Promise.all(reads)).filter((snapshot) => snapshot !== null);
    const summaries = open.map(summarize);
    const cursor = cursorOf(summaries);
    const mayWait = open.length > 0 && time.now() < until && !signal.aborted && !rooms.closing;
    if (cursor !== since || !mayWait) return { rooms: summaries, cursor };

    codes = open.map(({ code }) => code);
    await firstOf(signal, (race) =>
      open.map(({ code, room }) =>
        rooms.poll(code, null, { since: room.version, waitMs: until - time.now(), signal: race }),
      ),
    );
  }
}

/**
 * Keeps only the codes of the player's own rooms, so that this route cannot be used to guess codes.
 */
async function ownCodes(
  store: RoomStore,
  player: Known,
  codes: readonly string[],
): Promise<string[]> {
  const own = (await Promise.all(idsOf(player).map((each) => store.roomsOf(each)))).flat();
  return codes.filter((code) => own.includes(code));
}

/** Null for a room that has closed, or that will not call this player again. */
async function readRoom(
  { rooms, time }: Parts,
  code: string,
  player: Caller,
  { active, reviewing }: Following,
): Promise<Snapshot | null> {
  const seen = await rooms.readCached(code, null);
  if (!seen.ok) return null;
  const { room } = seen.value;
  const person = findKnown(room, player);
  if (!person || !isWorthFollowing(room, { person, reviewing })) return null;
  if (!active || !staysPresent(room, { person, reviewing }, time.now())) return seen.value;
  const visited = await rooms.readCached(code, player);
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
