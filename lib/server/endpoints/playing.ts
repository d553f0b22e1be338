import {
  actRequest,
  changeSeatRequest,
  fillRequest,
  moveRequest,
  reactRequest,
  roomRequest,
  seatRequest,
  stateReply,
  stateRequest,
  viewReply,
} from "../../api/rooms";
import { accept } from "../../games/result";
import {
  endpoint,
  invalidRequest,
  PLAYER,
  VISITOR,
  wrongField,
  type Failure,
  type PlayerCall,
} from "../http/endpoint";
import { LIMITS } from "../limits";
import type { PollResult } from "../rooms/poll";
import { ACTION_ERRORS, HOST_ERRORS, PLAYER_ERRORS, ROOM_CODE_ERRORS } from "./errors";
import { inRoom, keyOf, send, tabOf } from "./room-access";
import { pollAnswer, viewAnswer, viewFor } from "./room-views";

/** What the endpoints that send a player's command to a room have in common. */
const COMMAND = { method: "POST", access: PLAYER, output: viewReply } as const;
const SEAT_CHANGE = { ...COMMAND, limits: { byPlayer: LIMITS.seatChanges } } as const;

const state = endpoint({
  name: "getRoom",
  summary: "Get a room's view, or wait for a newer one",
  errors: ROOM_CODE_ERRORS,
  otherReplies: { 204: "Nothing newer than `since` came in time. Ask again." },
  method: "GET",
  path: "/api/room/state",
  access: VISITOR,
  input: stateRequest,
  output: stateReply,
  held: true,
  async run({ code, since = 0, wait }, call) {
    const { services, caller, signal } = call;
    if (wait > 0 && since > 0) {
      const poll = { since, waitMs: wait * 1000, signal, tab: tabOf(call), showsView: true };
      const hold = (found: string): Promise<PollResult> => services.rooms.poll(found, caller, poll);
      return pollAnswer(call, await inRoom(call, code, hold));
    }
    const seen = await inRoom(call, code, async (found) => {
      const result = await services.rooms.readFresh(found, caller);
      return result.ok && result.value.room.version <= since ? accept(null) : result;
    });
    if (!seen.ok || !seen.value || since > 0) return viewAnswer(call, seen);
    // The key keeps a spectator's later polls working, even if others use up the limit on wrong codes.
    return accept({ view: viewFor(call, seen.value), key: await keyOf(call, seen.value) });
  },
});

const act = endpoint({
  ...COMMAND,
  name: "act",
  summary: "Make a move, resign, abort, or claim the win",
  errors: ACTION_ERRORS,
  path: "/api/room/act",
  input: actRequest,
  async run({ action, step, code, id }, call) {
    const seen = await send(call, { code, id }, { type: "act", action, step });
    const isInvalid = !seen.ok && seen.reason === "invalid-request";
    return isInvalid ? explainInvalid(action, code, call) : viewAnswer(call, seen);
  },
});

/** The room says only that an action is invalid, so this asks the game's schema which field is wrong. */
async function explainInvalid(action: object, code: string, call: PlayerCall): Promise<Failure> {
  const seen = await inRoom(call, code, (found) => call.services.rooms.readFresh(found, null));
  if (!seen.ok) return seen;
  const { error } = seen.value.room.game.action.safeParse(action);
  return error
    ? invalidRequest(error, "action")
    : wrongField("action", "Expected a cell or an answer that exists: `?legal=1` lists them");
}

const react = endpoint({
  ...COMMAND,
  name: "react",
  summary: "Send a reaction",
  errors: PLAYER_ERRORS,
  path: "/api/room/react",
  input: reactRequest,
  limits: { byPlayer: LIMITS.reactions },
  run: async ({ reaction, ...room }, call) =>
    viewAnswer(call, await send(call, room, { type: "react", reaction })),
});

const start = endpoint({
  ...COMMAND,
  name: "startMatch",
  summary: "As the host, start with those who are seated",
  errors: [...HOST_ERRORS, "not-enough-players"],
  path: "/api/room/start",
  input: roomRequest,
  run: async (room, call) => viewAnswer(call, await send(call, room, { type: "start" })),
});

const rematch = endpoint({
  ...COMMAND,
  name: "askRematch",
  summary: "Ask for a rematch, which starts once everyone present has",
  errors: [...PLAYER_ERRORS, "wrong-phase"],
  path: "/api/room/rematch",
  input: roomRequest,
  run: async (room, call) => viewAnswer(call, await send(call, room, { type: "rematch" })),
});

const leave = endpoint({
  ...COMMAND,
  name: "leaveRoom",
  summary: "Free the seat before the start, or resign after it",
  errors: [...PLAYER_ERRORS, "too-late"],
  path: "/api/room/leave",
  input: moveRequest,
  run: async ({ step, ...room }, call) =>
    viewAnswer(call, await send(call, room, { type: "leave", step })),
});

const seat = endpoint({
  ...SEAT_CHANGE,
  name: "setSeat",
  summary: "As the host, give a seat to a computer, or free it",
  errors: [...HOST_ERRORS, "player-present"],
  path: "/api/room/seat",
  input: seatRequest,
  run: async ({ seat, computer, ...room }, call) =>
    viewAnswer(call, await send(call, room, { type: "seat", seat, computer })),
});

const fill = endpoint({
  ...SEAT_CHANGE,
  name: "fillSeats",
  summary: "As the host, give computers the seats that are free or were left",
  errors: HOST_ERRORS,
  path: "/api/room/fill",
  input: fillRequest,
  run: async ({ computer, ...room }, call) =>
    viewAnswer(call, await send(call, room, { type: "fill", computer })),
});

const move = endpoint({
  ...SEAT_CHANGE,
  name: "changeSeat",
  summary: "In the lobby, take a seat, swapping with whoever has it",
  errors: [...PLAYER_ERRORS, "wrong-phase"],
  path: "/api/room/move",
  input: changeSeatRequest,
  run: async ({ seat, ...room }, call) =>
    viewAnswer(call, await send(call, room, { type: "move", seat })),
});

const shuffle = endpoint({
  ...SEAT_CHANGE,
  name: "shuffleSeats",
  summary: "As the host, deal the seats at random",
  errors: HOST_ERRORS,
  path: "/api/room/shuffle",
  input: roomRequest,
  run: async (room, call) => viewAnswer(call, await send(call, room, { type: "shuffle" })),
});

export const playingEndpoints = [
  state,
  act,
  react,
  start,
  rematch,
  leave,
  seat,
  fill,
  move,
  shuffle,
] as const;
