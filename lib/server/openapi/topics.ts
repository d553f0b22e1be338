import { GUIDES } from "../games/guides";
import type { Topic } from "./guide";

/** In the order in which they are shown. */
export const TOPICS: readonly Topic[] = [
  {
    name: "Rooms",
    description: "Playing any game, as a guest, an account or a bot.",
    paths: /^\/api\/(guest|room\/|me\/rooms)/,
  },
  {
    name: "Bots",
    description: "Challenges, a bot's events, and an account's bots.",
    paths: /^\/api\/(bot|challenge)/,
  },
  ...new Set(Object.values(GUIDES).flatMap(({ topic }) => topic ?? [])),
  {
    name: "Questions",
    description: "A player's own packs of questions, and reports of the built-in ones.",
    paths: /^\/api\/(packs|shared-packs|questions)/,
  },
  {
    name: "Records",
    description: "Statistics, replays and leaderboards.",
    paths: /^\/api\/(me\/|players|leaderboards|matches)/,
  },
  {
    name: "Accounts",
    description: "Signing in with a password and a mailed code.",
    paths: /^\/api\/(me$|account\/)/,
  },
  {
    name: "Browser",
    description: "For the app's own pages. A program needs none of these.",
    paths: /^\/(api\/(auth|docs)|offline)/,
  },
  { name: "Server", description: "About the server itself.", paths: /^/ },
];

export function topicOf(path: string): Topic | undefined {
  return TOPICS.find(({ paths }) => paths.test(path));
}
