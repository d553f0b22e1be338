import type { Endpoint } from "../http/endpoint";
import { create, invite, join, myRooms } from "./entering";
import { place, shoot } from "./fleet";
import { guest } from "./guest";
import { health } from "./health";
import { act, leave, rematch, start, state } from "./playing";
import { fill, move, seat, shuffle } from "./seating";
import { answerPrecision, answerSurvival, startPrecision, startSurvival } from "./solo";
import { myStats } from "./stats";
import { resignSolo, summary } from "./summary";
import { chooseMove, play, playAtRoot, validate } from "./y";

export const ENDPOINTS: readonly Endpoint[] = [
  ...[guest, myRooms, myStats, health],
  ...[create, invite, join, state, act, start, rematch, leave],
  ...[seat, fill, move, shuffle],
  ...[place, shoot],
  ...[play, playAtRoot, chooseMove, validate],
  ...[startSurvival, answerSurvival, startPrecision, answerPrecision, summary, resignSolo],
];
