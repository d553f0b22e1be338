// What a room's host, or its presenter, can do to the match and to the people in it.
import {
  assignRequest,
  changeSeatRequest,
  hostRequest,
  lockRequest,
  moveRequest,
  readmitRequest,
  renameRequest,
  roomRequest,
  viewReply,
} from "../../api/rooms";
import { endpoint, PLAYER, wrongField } from "../http/endpoint";
import { LIMITS } from "../limits";
import { HOST_ERRORS } from "./errors";
import { send } from "./room-access";
import { viewAnswer } from "./room-views";

const HOSTING = {
  method: "POST",
  access: PLAYER,
  output: viewReply,
  errors: HOST_ERRORS,
  limits: { byPlayer: LIMITS.hostActions },
} as const;

const IN_A_MATCH = [...HOST_ERRORS, "game-finished", "too-late"] as const;

const next = endpoint({
  ...HOSTING,
  name: "goOn",
  summary: "As a Party's host or presenter, close the open question, or leave a reveal",
  errors: IN_A_MATCH,
  path: "/api/room/next",
  input: moveRequest,
  run: async ({ step, ...room }, call) =>
    viewAnswer(call, await send(call, room, { type: "host", action: { type: "next" }, step })),
});

const host = endpoint({
  ...HOSTING,
  name: "actAsHost",
  summary: "As a Party's host or presenter, pause, add time, skip, end, or accept a spelling",
  errors: IN_A_MATCH,
  path: "/api/room/host",
  input: hostRequest,
  async run({ action, step, ...room }, call) {
    const seen = await send(call, room, { type: "host", action, step });
    return !seen.ok && seen.reason === "invalid-request"
      ? wrongField("action", "Expected an action that this game's host can take now")
      : viewAnswer(call, seen);
  },
});

const lock = endpoint({
  ...HOSTING,
  name: "lockRoom",
  summary: "As the host or presenter, keep newcomers out, or let them in again",
  path: "/api/room/lock",
  input: lockRequest,
  run: async ({ locked, ...room }, call) =>
    viewAnswer(call, await send(call, room, { type: "lock", locked })),
});

const remove = endpoint({
  ...HOSTING,
  name: "removePlayer",
  summary: "As the host or presenter, remove a player, who cannot join again",
  path: "/api/room/remove",
  input: changeSeatRequest,
  run: async ({ seat, ...room }, call) =>
    viewAnswer(call, await send(call, room, { type: "remove", seat })),
});

const readmit = endpoint({
  ...HOSTING,
  name: "readmitPlayer",
  summary: "As the host or presenter, let a removed player join again",
  path: "/api/room/readmit",
  input: readmitRequest,
  run: async ({ number, ...room }, call) =>
    viewAnswer(call, await send(call, room, { type: "readmit", number })),
});

const rename = endpoint({
  ...HOSTING,
  name: "renamePlayer",
  summary: "As the presenter, change a player's name in this room",
  path: "/api/room/rename",
  input: renameRequest,
  run: async ({ seat, name, ...room }, call) =>
    viewAnswer(call, await send(call, room, { type: "rename", seat, name })),
});

const assign = endpoint({
  ...HOSTING,
  name: "assignPlace",
  summary:
    "As the presenter, give a newcomer another player's place, or make their device a remote",
  errors: [...HOST_ERRORS, "game-finished"],
  path: "/api/room/assign",
  input: assignRequest,
  run: async ({ seat, to, ...room }, call) =>
    viewAnswer(call, await send(call, room, { type: "assign", seat, to })),
});

const unpair = endpoint({
  ...HOSTING,
  name: "unpairRemotes",
  summary: "As the presenter, stop every remote from controlling the room",
  path: "/api/room/unpair",
  input: roomRequest,
  run: async (room, call) => viewAnswer(call, await send(call, room, { type: "unpair" })),
});

export const hostingEndpoints = [
  next,
  host,
  lock,
  remove,
  readmit,
  rename,
  assign,
  unpair,
] as const;
