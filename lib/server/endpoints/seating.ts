import type { ZodType } from "zod";
import {
  changeSeatRequest,
  fillRequest,
  roomRequest,
  seatRequest,
  viewReply,
} from "../../api/schemas";
import type { Command } from "../../rooms/commands";
import { endpoint, PLAYER, type Endpoint } from "../http/endpoint";
import { LIMITS } from "../limits";
import { send, viewAnswer } from "./room-access";

function seating<Input extends { code: string; id?: string }>(
  name: Command["type"],
  input: ZodType<Input>,
  commandOf: (input: Input) => Command,
): Endpoint {
  return endpoint({
    method: "POST",
    path: `/api/room/${name}`,
    access: PLAYER,
    input,
    output: viewReply,
    limits: { byPlayer: LIMITS.seatChanges },
    run: async (request, call) => viewAnswer(call, await send(call, request, commandOf(request))),
  });
}

export const seat = seating("seat", seatRequest, ({ seat, computer }) => ({
  type: "seat",
  seat,
  computer,
}));
export const fill = seating("fill", fillRequest, ({ computer }) => ({ type: "fill", computer }));
export const move = seating("move", changeSeatRequest, ({ seat }) => ({ type: "move", seat }));
export const shuffle = seating("shuffle", roomRequest, () => ({ type: "shuffle" }));
