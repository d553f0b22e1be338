import {
  createRequest,
  enteredReply,
  inviteReply,
  inviteRequest,
  joinRequest,
  quickRequest,
} from "../../api/rooms";
import { accept, refuse } from "../../games/result";
import { readCode } from "../../rooms/code";
import { endpoint, PLAYER, VISITOR, WELCOME } from "../http/endpoint";
import { shareableOrigin } from "../http/origin";
import { LIMITS } from "../limits";
import { seek } from "../rooms/quick";
import { enter, noSuchGame, openRoom, readPlan } from "./opening";
import { BY_CODE, PACKED } from "./refusals";
import { keyToShare, send } from "./room-access";

const create = endpoint({
  name: "createRoom",
  summary: "Open a room, and take seat 0",
  errors: ["bot-busy", ...PACKED],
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
  errors: [...BY_CODE, "room-full", "wrong-phase"],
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
    const parts = { ...call.services, time: call.app.time };
    return enter(call, undefined, ({ caller }) =>
      seek(parts, caller, { game, searchId: wanted.id }),
    );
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
  access: WELCOME,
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

export const enteringEndpoints = [create, invite, join, quick] as const;
