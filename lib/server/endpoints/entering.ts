import {
  createRequest,
  enteredReply,
  inviteReply,
  inviteRequest,
  joinRequest,
  quickRequest,
  type EnteredReply,
} from "../../api/rooms";
import type { Catalog, Level } from "../../games/game";
import { accept, refuse, type Accepted } from "../../games/result";
import { readCode } from "../../rooms/code";
import { strictRulesOf, termsOf } from "../../rooms/rules";
import { isBusy, openRoomsOf } from "../bots/inbox";
import {
  endpoint,
  invalidRequest,
  PLAYER,
  VISITOR,
  ANYONE_IGNORING_BAD_TOKEN,
  wrongField,
  type Answer,
  type Failure,
  type PlayerCall,
  type ServiceCall,
} from "../http/endpoint";
import { shareableOrigin } from "../http/origin";
import { LIMITS } from "../limits";
import { withPack } from "../packs/playing";
import { findOpponent } from "../rooms/quick";
import type { RoomPlan } from "../rooms/service";
import type { RoomResult } from "../rooms/transaction";
import { guestFor, issueToken } from "./guest";
import { PACK_ERRORS, ROOM_CODE_ERRORS } from "./errors";
import { keyToShare, send } from "./room-access";
import { viewFor } from "./room-views";

type RoomChoices = { game: string; rules: object; computers: Level[] };

const create = endpoint({
  name: "createRoom",
  summary: "Open a room, and take seat 0",
  errors: ["bot-busy", ...PACK_ERRORS],
  method: "POST",
  path: "/api/room/create",
  access: VISITOR,
  input: createRequest,
  output: enteredReply,
  limits: { byPlayer: LIMITS.roomsByPlayer, byAddress: LIMITS.roomsByAddress },
  async run(wanted, call) {
    const plan = readPlan(call.app.catalog, wanted);
    return plan.ok ? openRoom(call, plan.value, wanted) : plan;
  },
});

const join = endpoint({
  name: "joinRoom",
  summary: "Take the lowest free seat, or the one already held",
  errors: [
    ...ROOM_CODE_ERRORS,
    "room-full",
    "wrong-phase",
    "room-locked",
    "removed",
    "game-finished",
  ],
  method: "POST",
  path: "/api/room/join",
  access: VISITOR,
  input: joinRequest,
  output: enteredReply,
  limits: { byPlayer: LIMITS.seatChanges },
  run: ({ name, ...room }, call) =>
    enter(call, name, (player) => send(player, room, { type: "join" })),
});

const quick = endpoint({
  name: "quickMatch",
  summary: "Look for a rival; repeat every second or two until the match starts",
  errors: ["room-not-found", "not-a-player"],
  method: "POST",
  path: "/api/room/quick",
  access: PLAYER,
  input: quickRequest,
  output: enteredReply,
  limits: { byPlayer: LIMITS.seeking },
  peopleOnly: true,
  async run(wanted, call) {
    const catalog = call.app.catalog.filter(({ seats }) => seats.max === 2);
    const game = catalog.find((each) => each.id === wanted.game);
    if (!game) return noSuchGame(catalog);
    return enter(call, undefined, (player) => findOpponent(player, { game, searchId: wanted.id }));
  },
});

/**
 * Only a member, or someone who has the key already, gets a link with the key. Anyone else gets the
 * same plain link whether or not the room exists, so it tells a scanner nothing.
 */
const invite = endpoint({
  name: "getInvitation",
  summary: "Get a room's link, at an address that other devices can reach",
  errors: ["room-not-found"],
  method: "GET",
  path: "/api/room/invite",
  access: ANYONE_IGNORING_BAD_TOKEN,
  input: inviteRequest,
  output: inviteReply,
  async run(input, call) {
    const { app, origin } = call;
    const code = readCode(input.code);
    if (code === null) return refuse("room-not-found");
    const { services } = app;
    const key = services && (await keyToShare({ ...call, services }, code, input.key));
    const query = key ? `?key=${key}` : "";
    return accept({ url: `${shareableOrigin(origin, app.config)}/r/${code}${query}` });
  },
});

/** Seats the caller. A caller with no identity becomes a new guest, whose token is in the reply. */
async function enter(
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

/** The games that are played in a room with a code. A game for one has routes of its own instead. */
export function roomGames(catalog: Catalog): Catalog {
  return catalog.filter(({ seats }) => seats.max > 1);
}

/** Checks the game, the rules and the computers that a request asks a new room to have. */
export function readPlan(catalog: Catalog, wanted: RoomChoices): Accepted<RoomPlan> | Failure {
  const games = roomGames(catalog);
  const game = games.find((each) => each.id === wanted.game);
  if (!game) return noSuchGame(games);
  const { computers } = wanted;
  const rules = strictRulesOf(game).safeParse(wanted.rules);
  if (!rules.success) return invalidRequest(rules.error, "rules");
  if (game.isForDevice?.(rules.data)) return wrongField("rules", "Expected rules for a room");
  const { seats, openUntil } = termsOf(game, rules.data);
  const most = openUntil === null ? Math.min(seats, game.seats.max) - 1 : 0;
  if (computers.length > most) return wrongField("computers", `Expected at most ${most}`);
  return accept({ game, rules: rules.data, computers });
}

export async function openRoom(
  call: ServiceCall,
  plan: RoomPlan,
  { name, id, rules: given }: { name?: string; id?: string; rules?: object },
): Promise<Answer<EnteredReply>> {
  const { services, caller } = call;
  for (const bot of [caller, plan.challenged]) {
    if (bot?.kind !== "bot") continue;
    const rooms = await openRoomsOf(call, bot.id);
    if (isBusy(rooms, bot.id, caller?.id ?? null)) return refuse("bot-busy");
  }
  const { game } = plan;
  const settled = game.group?.settle(plan.rules, Object.keys(given ?? {}), call.app.time.now());
  if (settled?.ok === false) return wrongField(`rules.${settled.rule}`, settled.message);
  const rules = await withPack(call, game, { ...plan.rules, ...settled?.value }, given);
  if (!rules.ok) return rules;
  const packed = { ...plan, rules: rules.value };
  return enter(call, name, ({ caller }) => services.rooms.create(caller, packed, id));
}

export const enteringEndpoints = [create, invite, join, quick] as const;
