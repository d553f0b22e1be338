import { guestReply, guestRequest } from "../../api/rooms";
import { accept } from "../../games/result";
import { playerNames } from "../../i18n/players";
import { endpoint, VISITOR, type ServiceCall } from "../http/endpoint";
import { signGuest, type Caller } from "../identity/tokens";
import { LIMITS } from "../limits";
import { withPlayersLocked } from "../records/locks";
import { renameInRecords } from "../records/owners";
import { nullIfStorageFailed } from "../storage/failure";

/** The caller, renamed if they are a guest and gave a name. A request with no caller gets a new guest. */
export function guestFor(call: ServiceCall, name: string | null | undefined): Caller {
  const { app, services, caller, locale } = call;
  if (caller && (caller.kind !== "guest" || name === undefined)) return caller;
  const id = caller?.id ?? app.entropy.id();
  if (!caller) services.sessions?.mergedGuests.markNew(id);
  const number = 100 + (parseInt(id.slice(-6), 16) % 900);
  return { kind: "guest", id, name: name ?? `${playerNames[locale].guest} ${number}` };
}

/** Only a guest gets a signed token. An account or a bot must not, as nothing can revoke one. */
export async function issueToken(call: ServiceCall, player: Caller): Promise<string | undefined> {
  if (player.kind !== "guest") return undefined;
  const token = signGuest(player, await call.services.secret());
  call.remember(token);
  return token;
}

export const guest = endpoint({
  name: "createGuest",
  summary: "Get a guest's token, or rename the guest who calls",
  errors: [{ ...LIMITS.seatChanges, per: "player" }],
  method: "POST",
  path: "/api/guest",
  access: VISITOR,
  input: guestRequest,
  output: guestReply,
  async run({ name }, call) {
    const player = guestFor(call, name);
    if (call.caller && call.caller.name !== player.name) {
      // A rename is limited because it adds an event to every room that the guest is in.
      const limited = await call.services.limiter.spend(LIMITS.seatChanges, player.id);
      if (limited) return limited;
      await call.services.rooms.rename(player);
      const { database } = call.app.storage;
      if (database) {
        // A failure is ignored, so that guests play on while the database is down.
        await withPlayersLocked(database, [player.id], (db) => renameInRecords(db, player)).catch(
          nullIfStorageFailed,
        );
      }
    }
    const token = await issueToken(call, player);
    return accept({ token, player: { id: player.id, name: player.name } });
  },
});
