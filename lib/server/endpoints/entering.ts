import * as z from "zod";
import {
  createRequest,
  enteredReply,
  inviteReply,
  joinRequest,
  myRoomsReply,
  quickRequest,
  roomRequest,
  type EnteredReply,
} from "../../api/schemas";
import type { Catalog } from "../../games/game";
import { accept, refuse } from "../../games/result";
import { readCode } from "../../rooms/code";
import { rulesOf } from "../../rooms/rules";
import {
  endpoint,
  invalidRequest,
  PLAYER,
  PUBLIC,
  VISITOR,
  type Answer,
  type Failure,
  type OnlineCall,
  type PlayerCall,
} from "../http/endpoint";
import { shareableOrigin } from "../http/origin";
import { LIMITS } from "../limits";
import { seek } from "../rooms/quick";
import type { Visited } from "../rooms/transaction";
import { guestFor, issueToken } from "./guest";
import { send, viewFor } from "./room-access";

/** Takes a seat as the caller, or as a new guest whose token then joins the reply. */
async function enter(
  call: OnlineCall,
  name: string | undefined,
  sit: (player: PlayerCall) => Promise<Visited | Failure>,
): Promise<Answer<EnteredReply>> {
  const player = { ...call, caller: guestFor(call, name) };
  const seated = await sit(player);
  if (!seated.ok) return seated;
  const token = call.caller ? undefined : await issueToken(call, player.caller);
  return accept({ code: seated.value.code, view: viewFor(player, seated.value), token });
}

function wrongField(path: string, message: string): Failure {
  return { ...refuse("invalid-request"), issues: [{ path, message }] };
}

function noSuchGame(catalog: Catalog): Failure {
  return wrongField("game", `Expected one of: ${catalog.map(({ id }) => id).join(", ")}`);
}

export const create = endpoint({
  method: "POST",
  path: "/api/room/create",
  access: VISITOR,
  input: createRequest,
  output: enteredReply,
  limits: { byPlayer: LIMITS.roomsByPlayer, byAddress: LIMITS.roomsByAddress },
  async run({ name, computers, id, ...wanted }, call) {
    // A game for one has routes of its own, and no code.
    const catalog = call.app.catalog.filter(({ seats }) => seats.max > 1);
    const game = catalog.find((each) => each.id === wanted.game);
    if (!game) return noSuchGame(catalog);
    if (computers.length >= game.seats.max) {
      return wrongField("computers", `Expected at most ${game.seats.max - 1}`);
    }
    const rules = rulesOf(game).safeParse(wanted.rules);
    if (!rules.success) return invalidRequest(rules.error, "rules");

    const plan = { game, rules: rules.data, computers };
    return enter(call, name, ({ caller }) => call.online.rooms.create(caller, plan, id));
  },
});

export const join = endpoint({
  method: "POST",
  path: "/api/room/join",
  access: VISITOR,
  input: joinRequest,
  output: enteredReply,
  limits: { byPlayer: LIMITS.seatChanges },
  run: ({ code, name }, call) =>
    enter(call, name, (player) => send(player, { code }, { type: "join" })),
});

export const quick = endpoint({
  method: "POST",
  path: "/api/room/quick",
  access: PLAYER,
  input: quickRequest,
  output: enteredReply,
  limits: { byPlayer: LIMITS.seeking },
  async run(wanted, call) {
    const catalog = call.app.catalog.filter(({ seats }) => seats.max === 2);
    const game = catalog.find((each) => each.id === wanted.game);
    if (!game) return noSuchGame(catalog);
    const parts = { ...call.online, time: call.app.time };
    return enter(call, undefined, ({ caller }) =>
      seek(parts, caller, { game, searchId: wanted.id }),
    );
  },
});

/** It does not look for the room, so it tells a scanner nothing. */
export const invite = endpoint({
  method: "GET",
  path: "/api/room/invite",
  access: PUBLIC,
  input: roomRequest.pick({ code: true }),
  output: inviteReply,
  async run(input, { app, origin }) {
    const code = readCode(input.code);
    if (code === null) return refuse("room-not-found");
    return accept({ url: `${shareableOrigin(origin, app.config)}/r/${code}` });
  },
});

export const myRooms = endpoint({
  method: "GET",
  path: "/api/me/rooms",
  access: VISITOR,
  input: z.object({}),
  output: myRoomsReply,
  async run(_, call) {
    const snapshots = call.caller ? await call.online.rooms.roomsOf(call.caller) : [];
    const rooms = snapshots.map((snapshot) => {
      const { code, game, phase, seat, players, toAct } = viewFor(call, snapshot);
      return { code, game, phase, seat, players, toAct, updatedAt: snapshot.room.at };
    });
    return accept({ rooms: rooms.sort((a, b) => b.updatedAt - a.updatedAt) });
  },
});
