import { fleetEndpoints } from "../games/fleet/endpoints";
import { dailyEndpoints } from "../games/versus/daily";
import { soloEndpoints } from "../games/versus/solo";
import { soloRoomEndpoints } from "../games/versus/solo-room";
import { yTopic } from "../games/y/endpoints";
import type { Endpoint } from "../http/endpoint";
import type { Topic } from "../openapi/operation";
import { accountEndpoints } from "./account";
import { accountDataEndpoints } from "./account-data";
import { botEndpoints } from "./bots";
import { challengeEndpoints } from "./challenges";
import { enteringEndpoints } from "./entering";
import { guest } from "./guest";
import { hostingEndpoints } from "./hosting";
import { matchEndpoints } from "./matches";
import { monitoringEndpoints } from "./monitoring";
import { myRoomEndpoints } from "./my-rooms";
import { openApiEndpoint } from "./openapi";
import { packEndpoints } from "./packs";
import { pictureEndpoints } from "./pictures";
import { playingEndpoints } from "./playing";
import { reportQuestion } from "./question-reports";
import { reportEndpoints } from "./reports";
import { sealingEndpoints } from "./sealing";
import { signInEndpoints } from "./signing-in";
import { statsEndpoints } from "./stats";

/**
 * Every endpoint, under its heading in the OpenAPI document. A file that has several lists them at
 * its end, so a new endpoint in such a file needs no line here.
 */
export const TOPICS = [
  {
    name: "Rooms",
    description: "Playing any game, as a guest, an account or a bot.",
    endpoints: [
      guest,
      ...myRoomEndpoints,
      ...enteringEndpoints,
      ...playingEndpoints,
      ...hostingEndpoints,
      ...fleetEndpoints,
    ],
  },
  {
    name: "Bots",
    description: "Challenges, a bot's events, and an account's bots.",
    endpoints: [...botEndpoints, ...challengeEndpoints],
    params: { id: "The bot's id." },
  },
  yTopic,
  {
    name: "Solo",
    description: "Quiz games for one, each named by its match and not by a code.",
    endpoints: [...soloEndpoints, ...soloRoomEndpoints, ...dailyEndpoints],
    params: { matchId: "The id that the game's start gave." },
  },
  {
    name: "Questions",
    description: "A player's own packs of questions, and reports of the built-in ones.",
    endpoints: [...packEndpoints, ...pictureEndpoints, reportQuestion],
    params: {
      id: "The pack's id.",
      link: "The pack's `link`.",
      pictureId: "The end of a picture's `url`.",
    },
  },
  {
    name: "Records",
    description: "Statistics, replays, reports and leaderboards.",
    endpoints: [...statsEndpoints, ...matchEndpoints, ...reportEndpoints],
    params: {
      id: "The id of an account or a bot.",
      board: "The leaderboard's id.",
      matchId: "The `matchId` of a view, or of a solo game.",
    },
  },
  {
    name: "Accounts",
    description: "Signing in with a password and a mailed code.",
    endpoints: [
      ...accountEndpoints,
      ...signInEndpoints,
      ...accountDataEndpoints,
      ...sealingEndpoints,
    ],
  },
  {
    name: "Server",
    description: "About the server itself.",
    endpoints: [...monitoringEndpoints, openApiEndpoint((): readonly Topic[] => TOPICS)],
  },
] as const;

/** Each endpoint with its exact method, path and schemas. The browser's client is typed from this. */
export type AnyEndpoint = (typeof TOPICS)[number]["endpoints"][number];

/** All that the server answers. */
export const ENDPOINTS = TOPICS.flatMap(({ endpoints }): readonly Endpoint[] => endpoints);
