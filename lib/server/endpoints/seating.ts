import {
  changeSeatRequest,
  fillRequest,
  roomRequest,
  seatRequest,
  viewReply,
} from "../../api/rooms";
import { endpoint, PLAYER } from "../http/endpoint";
import { LIMITS } from "../limits";
import { HOSTING, SEATED } from "./refusals";
import { send, viewAnswer } from "./room-access";

const SEAT_CHANGE = {
  method: "POST",
  access: PLAYER,
  output: viewReply,
  limits: { byPlayer: LIMITS.seatChanges },
} as const;

const seat = endpoint({
  ...SEAT_CHANGE,
  name: "setSeat",
  summary: "As the host, give a seat to a computer, or free it",
  errors: [...HOSTING, "player-present"],
  path: "/api/room/seat",
  input: seatRequest,
  run: async ({ seat, computer, ...room }, call) =>
    viewAnswer(call, await send(call, room, { type: "seat", seat, computer })),
});

const fill = endpoint({
  ...SEAT_CHANGE,
  name: "fillSeats",
  summary: "As the host, give computers the seats that are free or were left",
  errors: HOSTING,
  path: "/api/room/fill",
  input: fillRequest,
  run: async ({ computer, ...room }, call) =>
    viewAnswer(call, await send(call, room, { type: "fill", computer })),
});

const move = endpoint({
  ...SEAT_CHANGE,
  name: "changeSeat",
  summary: "In the lobby, take a seat, swapping with whoever has it",
  errors: [...SEATED, "wrong-phase"],
  path: "/api/room/move",
  input: changeSeatRequest,
  run: async ({ seat, ...room }, call) =>
    viewAnswer(call, await send(call, room, { type: "move", seat })),
});

const shuffle = endpoint({
  ...SEAT_CHANGE,
  name: "shuffleSeats",
  summary: "As the host, deal the seats at random",
  errors: HOSTING,
  path: "/api/room/shuffle",
  input: roomRequest,
  run: async (room, call) => viewAnswer(call, await send(call, room, { type: "shuffle" })),
});

export const seatingEndpoints = [seat, fill, move, shuffle] as const;
