import {
  actRequest,
  moveRequest,
  reactRequest,
  roomRequest,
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
import { ACTING, BY_CODE, HOSTING, SEATED } from "./refusals";
import { inRoom, keyOf, send, viewAnswer, viewFor } from "./room-access";

const state = endpoint({
  name: "getRoom",
  summary: "Get a room's view, or wait for a newer one",
  errors: BY_CODE,
  otherReplies: { 204: "Nothing newer than `since` came in time. Ask again." },
  method: "GET",
  path: "/api/room/state",
  access: VISITOR,
  input: stateRequest,
  output: stateReply,
  held: true,
  async run({ code, since = 0, wait }, call) {
    const { services, caller, signal } = call;
    const seen = await inRoom(call, code, async (found) => {
      if (wait > 0 && since > 0)
        return services.rooms.poll(found, caller, { since, waitMs: wait * 1000, signal });
      const result = await services.rooms.readFresh(found, caller);
      return result.ok && result.value.room.version <= since ? accept(null) : result;
    });
    if (!seen.ok || !seen.value || since > 0) return viewAnswer(call, seen);
    // With the key, a spectator who typed the code is served from here on, whatever others type.
    return accept({ view: viewFor(call, seen.value), key: await keyOf(call, seen.value) });
  },
});

const act = endpoint({
  name: "act",
  summary: "Make a move, resign, abort, or claim the win",
  errors: ACTING,
  method: "POST",
  path: "/api/room/act",
  access: PLAYER,
  input: actRequest,
  output: viewReply,
  async run({ action, step, ...room }, call) {
    const seen = await send(call, room, { type: "act", action, step });
    const isUnfit = !seen.ok && seen.reason === "invalid-request";
    return isUnfit ? flawIn(action, room.code, call) : viewAnswer(call, seen);
  },
});

/** The room says only that an action is invalid. Its game's schema can say where. */
async function flawIn(action: object, code: string, call: PlayerCall): Promise<Failure> {
  const seen = await inRoom(call, code, (found) => call.services.rooms.readFresh(found, null));
  if (!seen.ok) return seen;
  const { error } = seen.value.room.game.action.safeParse(action);
  return error
    ? invalidRequest(error, "action")
    : wrongField("action", "Expected a cell or an answer that exists: `?legal=1` lists them");
}

const react = endpoint({
  name: "react",
  summary: "Send a reaction",
  errors: SEATED,
  method: "POST",
  path: "/api/room/react",
  access: PLAYER,
  input: reactRequest,
  output: viewReply,
  limits: { byPlayer: LIMITS.reactions },
  run: async ({ reaction, ...room }, call) =>
    viewAnswer(call, await send(call, room, { type: "react", reaction })),
});

const start = endpoint({
  name: "startMatch",
  summary: "As the host, start with those who are seated",
  errors: [...HOSTING, "not-enough-players"],
  method: "POST",
  path: "/api/room/start",
  access: PLAYER,
  input: roomRequest,
  output: viewReply,
  run: async (room, call) => viewAnswer(call, await send(call, room, { type: "start" })),
});

const rematch = endpoint({
  name: "askRematch",
  summary: "Ask for a rematch, which starts once everyone present has",
  errors: [...SEATED, "wrong-phase"],
  method: "POST",
  path: "/api/room/rematch",
  access: PLAYER,
  input: roomRequest,
  output: viewReply,
  run: async (room, call) => viewAnswer(call, await send(call, room, { type: "rematch" })),
});

const leave = endpoint({
  name: "leaveRoom",
  summary: "Free the seat before the start, or resign after it",
  errors: [...SEATED, "too-late"],
  method: "POST",
  path: "/api/room/leave",
  access: PLAYER,
  input: moveRequest,
  output: viewReply,
  run: async ({ step, ...room }, call) =>
    viewAnswer(call, await send(call, room, { type: "leave", step })),
});

export const playingEndpoints = [state, act, react, start, rematch, leave] as const;
