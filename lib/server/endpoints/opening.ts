import type { EnteredReply } from "../../api/rooms";
import type { Catalog, Level } from "../../games/game";
import { accept, refuse, type Accepted } from "../../games/result";
import { strictRulesOf } from "../../rooms/rules";
import { isBusy, openRoomsOf } from "../bots/inbox";
import {
  invalidRequest,
  wrongField,
  type Answer,
  type Failure,
  type PlayerCall,
  type ServiceCall,
} from "../http/endpoint";
import { withPack } from "../packs/store";
import type { RoomPlan } from "../rooms/service";
import type { RoomResult } from "../rooms/transaction";
import { guestFor, issueToken } from "./guest";
import { viewFor } from "./room-access";

/** Takes a seat as the caller, or as a new guest whose token then joins the reply. */
export async function enter(
  call: ServiceCall,
  name: string | undefined,
  sit: (player: PlayerCall) => Promise<RoomResult | Failure>,
): Promise<Answer<EnteredReply>> {
  const player = { ...call, caller: guestFor(call, name) };
  const seated = await sit(player);
  if (!seated.ok) return seated;
  const token = call.caller ? undefined : await issueToken(call, player.caller);
  return accept({ code: seated.value.code, view: viewFor(player, seated.value), token });
}

export function noSuchGame(catalog: Catalog, field = "game"): Failure {
  return wrongField(field, `Expected one of: ${catalog.map(({ id }) => id).join(", ")}`);
}

/** A game for one has routes of its own, and no code. */
export function roomGames(catalog: Catalog): Catalog {
  return catalog.filter(({ seats }) => seats.max > 1);
}

type Wanted = { game: string; rules: object; computers: Level[] };

export function readPlan(catalog: Catalog, wanted: Wanted): Accepted<RoomPlan> | Failure {
  const games = roomGames(catalog);
  const game = games.find((each) => each.id === wanted.game);
  if (!game) return noSuchGame(games);
  const { computers } = wanted;
  if (computers.length >= game.seats.max) {
    return wrongField("computers", `Expected at most ${game.seats.max - 1}`);
  }
  const rules = strictRulesOf(game).safeParse(wanted.rules);
  if (!rules.success) return invalidRequest(rules.error, "rules");
  if (game.isForDevice?.(rules.data)) return wrongField("rules", "Expected rules for a room");
  return accept({ game, rules: rules.data, computers });
}

export async function openRoom(
  call: ServiceCall,
  plan: RoomPlan,
  { name, id }: { name?: string; id?: string },
): Promise<Answer<EnteredReply>> {
  const { app, services, caller } = call;
  for (const bot of [caller, plan.challenged]) {
    if (bot?.kind !== "bot") continue;
    const rooms = await openRoomsOf({ ...services, time: app.time }, bot.id);
    if (isBusy(rooms, bot.id, caller?.id ?? null)) return refuse("bot-busy");
  }
  const rules = await withPack(call, plan.game, plan.rules);
  if (!rules.ok) return rules;
  const packed = { ...plan, rules: rules.value };
  return enter(call, name, ({ caller }) => services.rooms.create(caller, packed, id));
}
