import type { Guide } from "../openapi/guide";
import { arenaGuide } from "./arena/guide";
import { fleetGuide } from "./fleet/guide";
import { VERSUS_GUIDES } from "./versus/guide";
import { yGuide } from "./y/guide";

/** By game. One that has none is still in the document, with a state of unknown shape. */
export const GUIDES: Readonly<Record<string, Guide>> = {
  fleet: fleetGuide,
  y: yGuide,
  ...VERSUS_GUIDES,
  arena: arenaGuide,
};
