import { fleetEndpoints } from "../games/fleet/endpoints";
import { dailyEndpoints } from "../games/versus/daily";
import { soloEndpoints } from "../games/versus/solo";
import { soloRoomEndpoints } from "../games/versus/solo-room";
import { yEndpoints } from "../games/y/endpoints";
import type { Endpoint } from "../http/endpoint";
import { accountEndpoints } from "./account";
import { accountDataEndpoints } from "./account-data";
import { botEvents } from "./bot-events";
import { botEndpoints } from "./bots";
import { challengeEndpoints } from "./challenges";
import { enteringEndpoints } from "./entering";
import { guest } from "./guest";
import { health } from "./health";
import { matchEndpoints } from "./matches";
import { metrics } from "./metrics";
import { myRoomEndpoints } from "./my-rooms";
import { openApiEndpoint } from "./openapi";
import { previewPack } from "./pack-preview";
import { packEndpoints } from "./packs";
import { playingEndpoints } from "./playing";
import { reportQuestion } from "./reports";
import { sealingEndpoints } from "./sealing";
import { seatingEndpoints } from "./seating";
import { signInEndpoints } from "./signing-in";
import { statsEndpoints } from "./stats";

/** A file that has several endpoints lists them at its end, so a new one there needs no line here. */
const LISTED = [
  guest,
  ...accountEndpoints,
  ...myRoomEndpoints,
  health,
  metrics,
  ...signInEndpoints,
  ...accountDataEndpoints,
  ...sealingEndpoints,
  ...statsEndpoints,
  ...matchEndpoints,
  ...enteringEndpoints,
  ...playingEndpoints,
  ...seatingEndpoints,
  ...fleetEndpoints,
  ...yEndpoints,
  ...soloEndpoints,
  ...soloRoomEndpoints,
  ...dailyEndpoints,
  ...botEndpoints,
  botEvents,
  ...challengeEndpoints,
  previewPack,
  ...packEndpoints,
  reportQuestion,
] as const;

/** Each endpoint with its exact method, path and schemas. The browser's client is typed from this. */
export type AnyEndpoint = (typeof LISTED)[number];

/** All that the server answers. The routes and the OpenAPI document are both made from this list. */
export const ENDPOINTS: readonly Endpoint[] = [...LISTED, openApiEndpoint(() => ENDPOINTS)];
