import { LRUCache } from "lru-cache";
import type { Instant } from "../../games/game";
import { refuse } from "../../games/result";
import { readCode } from "../../rooms/code";
import type { Command } from "../../rooms/commands";
import { belongsTo, idsOf, peopleIn } from "../../rooms/room";
import type { Services } from "../app";
import type { Call, Failure, PlayerCall, ServiceCall } from "../http/endpoint";
import { isGenuine, keyFor } from "../invitation-key";
import { oncePer } from "../once";
import type { PollResult } from "../rooms/poll";
import type { Snapshot } from "../rooms/cached-room";
import type { RoomResult } from "../rooms/transaction";
import { DAY_MS } from "../time";
import { WrongCodes } from "../wrong-codes";

const NOT_FOUND = refuse("room-not-found");

/** What lets a stranger into a room: its invitation's key, or for a time its code alone. */
type Admission = { key: string; codeWorksUntil: Instant };

/** A cache by room code, so that a move or a poll costs no extra read. */
const admissionsOf = oncePer<Services, LRUCache<string, Admission>>(
  () => new LRUCache({ max: 20_000 }),
);

/**
 * Calls `run` with the code that the caller typed, if they may reach that room. Its members and the
 * holders of its key always may. Anyone else may only within a day of a member's last visit, and while
 * under the limit on wrong codes. A room that refuses them looks just like one that does not exist.
 */
export function inRoom<Seen extends PollResult>(
  call: ServiceCall,
  typed: string,
  run: (code: string) => Promise<Seen>,
  key = call.query.get("key"),
): Promise<Seen | Failure> {
  const { services, caller } = call;
  const code = readCode(typed);
  // Nearly every request is a player's own move or poll, and a member needs none of the checks.
  if (code && caller && services.rooms.isKnownToSit(code, caller)) return run(code);
  return inRoomAsVisitor(call, typed, run, key);
}

async function inRoomAsVisitor<Seen extends PollResult>(
  call: ServiceCall,
  typed: string,
  run: (code: string) => Promise<Seen>,
  key: string | null,
): Promise<Seen | Failure> {
  const { app, services } = call;
  const code = readCode(typed);
  if (code && key && isGenuine(key, code, await services.secret())) {
    return (await admits(call, code, (admission) => admission.key === key)) ? run(code) : NOT_FOUND;
  }

  const wrongCodes = new WrongCodes(call);
  const limited = wrongCodes.check();
  if (limited) return code && (await hasSatIn(call, code)) ? run(code) : limited;
  const wrong = async (): Promise<Failure> => (await wrongCodes.count(code ?? typed)) ?? NOT_FOUND;
  if (!code) return wrong();
  const refusal = await wrongCodes.whileUndecided(async () =>
    (await admits(call, code, ({ codeWorksUntil }) => app.time.now() < codeWorksUntil))
      ? null
      : wrong(),
  );
  return refusal ?? run(code);
}

/** Checks the members without reading the room, so its timing does not show whether the room exists. */
async function hasSatIn({ services, caller }: ServiceCall, code: string): Promise<boolean> {
  if (!caller) return false;
  return (await services.store.members(code, idsOf(caller))).size > 0;
}

/** Whether there is such a room, and the caller is one of its members or passes the `check`. */
async function admits(
  call: ServiceCall,
  code: string,
  check: (admission: Admission) => boolean,
): Promise<boolean> {
  const { app, services, caller } = call;
  const known = admissionsOf(services).get(code);
  // A room that was visited within a day has not been deleted, so no other has taken its code.
  if (known && app.time.now() < known.codeWorksUntil && check(known)) return true;

  // The read is made as the caller. Otherwise a member's own request could mark them as away.
  const seen = await services.rooms.readFresh(code, caller);
  if (!seen.ok) return false;
  const admission = {
    key: await keyOf(call, seen.value),
    codeWorksUntil: lastVisit(seen.value) + DAY_MS,
  };
  admissionsOf(services).set(code, admission);
  const { room } = seen.value;
  const isChallenged = caller !== null && room.challenge?.bot.id === caller.id;
  return check(admission) || isChallenged || belongsTo(room, caller);
}

/** When a member was last there. `awaySince` is in the log, so it covers other instances' visitors too. */
function lastVisit({ room, members }: Snapshot): Instant {
  const visits = [
    ...[...members.values()].map(({ seenAt }) => seenAt),
    ...peopleIn(room).flatMap(({ awaySince }) => awaySince ?? []),
  ];
  // In a room that everyone has left, the last event is the last of them leaving.
  return visits.length > 0 ? Math.max(...visits) : room.at;
}

/** The key of a room's invitation. */
export async function keyOf({ services }: ServiceCall, { code, room }: Snapshot): Promise<string> {
  return keyFor({ code, id: room.id }, await services.secret());
}

/** The key for a link that the caller hands out. A member gets the room's, and anyone else the one they gave. */
export async function keyToShare(
  call: ServiceCall,
  code: string,
  given: string | undefined,
): Promise<string | null> {
  const { services } = call;
  const seen = (await hasSatIn(call, code)) ? await services.rooms.readFresh(code, null) : null;
  if (seen?.ok) return keyOf(call, seen.value);
  return given && isGenuine(given, code, await services.secret()) ? given : null;
}

export function send(
  call: PlayerCall,
  { code, id, key }: { code: string; id?: string; key?: string },
  command: Command,
): Promise<RoomResult | Failure> {
  const { services, caller } = call;
  const sending = { id, tab: tabOf(call) };
  return inRoom(call, code, (found) => services.rooms.send(found, caller, command, sending), key);
}

/** The name that a client gives itself. Its held poll is not answered for its own moves. */
export function tabOf({ query }: Call): string | undefined {
  return query.get("tab") ?? undefined;
}
