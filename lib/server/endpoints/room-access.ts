import type { ViewReply } from "../../api/schemas";
import { accept, refuse } from "../../games/result";
import { readCode } from "../../rooms/code";
import type { Command } from "../../rooms/commands";
import { findKnown } from "../../rooms/room";
import type { RoomView } from "../../rooms/view";
import type { Answer, Call, Failure, OnlineCall, PlayerCall } from "../http/endpoint";
import { LIMITS } from "../limits";
import { present } from "../rooms/present";
import type { Polled } from "../rooms/service";
import type { Snapshot, Visited } from "../rooms/transaction";

/**
 * Goes to a room by its code as typed. An address that has tried too many wrong ones learns nothing
 * more of any code, but those already seated play on: one prankster cannot stop a whole class.
 */
export async function inRoom<Seen extends Polled>(
  { online, caller, address }: OnlineCall,
  typed: string,
  visit: (code: string) => Promise<Seen>,
): Promise<Seen | Failure> {
  const code = readCode(typed);
  const limited = online.limiter.check(LIMITS.wrongCodes, address);
  if (limited) {
    const look = code && caller ? await online.rooms.look(code, null) : null;
    if (!look?.ok || !findKnown(look.value.room, caller)) return limited;
  }
  const seen = code === null ? refuse("room-not-found") : await visit(code);
  if (seen.ok || seen.reason !== "room-not-found") return seen;
  return (await online.limiter.spend(LIMITS.wrongCodes, address)) ?? seen;
}

export function send(
  call: PlayerCall,
  { code, id }: { code: string; id?: string },
  command: Command,
): Promise<Visited | Failure> {
  return inRoom(call, code, (found) => call.online.rooms.send(found, call.caller, command, id));
}

export function viewFor({ app, caller, locale, query }: Call, snapshot: Snapshot): RoomView {
  const legal = ["1", "true"].includes(query.get("legal") ?? "");
  const viewer = findKnown(snapshot.room, caller)?.player.id ?? null;
  return present(snapshot, { viewer, locale, now: app.time.now(), legal });
}

export function viewAnswer(call: Call, seen: Polled | Failure): Answer<ViewReply> {
  return seen.ok ? accept(seen.value && { view: viewFor(call, seen.value) }) : seen;
}
