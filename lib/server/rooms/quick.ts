import type { Game } from "../../games/game";
import { findPerson, matchInPlay } from "../../rooms/room";
import { rulesOf, type ClockRule } from "../../rooms/rules";
import type { PlayerCall } from "../http/endpoint";
import type { QueueEntry } from "../storage/contract";
import type { RoomResult } from "./transaction";

/** A waiting player asks every second or two, so one who has been silent this long has gone. */
const SILENT_MS = 6000;

/**
 * The clock for a match against a stranger, who may walk away. Question games have their own
 * timers.
 */
export function strangersClock(game: Game): ClockRule | null {
  return game.questions ? null : { type: "turn", seconds: 30, setupSeconds: 60 };
}

/**
 * One step of a search for a rival. A player waits in a room of their own, until someone joins it
 * or they leave it for the room of someone who has waited longer. The queue is only a hint: joining
 * and leaving are numbered writes to a room's log, so nobody is paired twice.
 */
export async function findOpponent(
  { app, services, caller }: PlayerCall,
  { game, searchId }: { game: Game; searchId: string },
): Promise<RoomResult> {
  const { rooms, matchQueue } = services;
  const now = app.time.now();
  const listed = await matchQueue.list(game.id, now);
  const last = listed.find((each) => each.player === caller.id);
  const seen = last && (await rooms.readFresh(last.code, caller));
  const seated = seen?.ok && findPerson(seen.value.room, caller.id) ? seen : null;
  // A player has one search for each game, across all their tabs. A finished match is left only
  // when a new search begins.
  if (seated && matchInPlay(seated.value.room)) return seated;
  if (seated?.value.room.match && last?.searchId === searchId) return seated;
  let own = seated && !seated.value.room.match ? seated : null;

  const me = { player: caller.id, searchId, since: own && last ? last.since : now, seenAt: now };
  const older = listed
    .filter((each) => each.player !== caller.id && now - each.seenAt < SILENT_MS)
    .filter((each) => !own || bySeniority(each, me) < 0)
    .sort(bySeniority);
  for (const { code, player } of older) {
    const theirs = await rooms.readFresh(code, null);
    if (!theirs.ok || theirs.value.room.match || !findPerson(theirs.value.room, player)) continue;
    if (own) {
      const left = await rooms.send(own.value.code, caller, { type: "leave", step: "waiting" });
      if (!left.ok && left.reason === "too-late") return rooms.readFresh(own.value.code, caller);
      if (!left.ok) return left;
      own = null;
    }
    // The list is updated before joining, so that a search whose reply is lost finds this room
    // again.
    await matchQueue.put(game.id, { ...me, code });
    const joined = await rooms.send(code, caller, { type: "join", host: player });
    if (joined.ok) return joined;
  }

  const rules = rulesOf(game).parse({ clock: strangersClock(game) });
  const waiting = own ?? (await rooms.create(caller, { game, rules, computers: [] }));
  if (waiting.ok) await matchQueue.put(game.id, { ...me, code: waiting.value.code });
  return waiting;
}

type Senior = Pick<QueueEntry, "since" | "player">;

function bySeniority(a: Senior, b: Senior): number {
  return a.since - b.since || (a.player < b.player ? -1 : 1);
}
