import type { Endpoint } from "../http/endpoint";
import { create, invite, join, myRooms } from "./entering";
import { place, shoot } from "./fleet";
import { guest } from "./guest";
import { health } from "./health";
import { act, leave, rematch, seat, start, state } from "./playing";
import { chooseMove, play, playAtRoot, validate } from "./y";

export const ENDPOINTS: readonly Endpoint[] = [
  ...[guest, myRooms, health],
  ...[create, invite, join, state, act, seat, start, rematch, leave],
  ...[place, shoot],
  ...[play, playAtRoot, chooseMove, validate],
];
