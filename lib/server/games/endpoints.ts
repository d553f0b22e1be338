import type { Endpoint } from "../http/endpoint";
import { place, shoot } from "./fleet/endpoints";
import { answerDaily, startDaily, today } from "./versus/daily";
import { answerPrecision, answerSurvival, startPrecision, startSurvival } from "./versus/solo";
import { resignSolo, summary } from "./versus/summary";
import { chooseMove, play, playAtRoot, validate } from "./y/endpoints";

/** The routes that one game has to itself. A game needs none to be played in a room. */
export const GAME_ENDPOINTS: readonly Endpoint[] = [
  ...[place, shoot],
  ...[play, playAtRoot, chooseMove, validate],
  ...[startSurvival, answerSurvival, startPrecision, answerPrecision, summary, resignSolo],
  ...[today, startDaily, answerDaily],
];
