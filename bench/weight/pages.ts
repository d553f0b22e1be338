import type { APIRequestContext } from "@playwright/test";

export type Weighed = {
  name: string;
  /** The most JavaScript that it may load, in thousands of bytes. */
  limit: number;
  /** Sets up what it shows, and gives its address. */
  open(api: APIRequestContext): Promise<string>;
};

const HOME_LIMIT = 170;
const LIMIT = 260;

function at(name: string, path: string, limit = LIMIT): Weighed {
  return { name, limit, open: async () => path };
}

function room(name: string, game: string, rivals = 1, rules: object = {}): Weighed {
  const data = { game, rules, computers: Array(rivals).fill("easy") };
  return {
    name,
    limit: LIMIT,
    open: async (api) => `/r/${(await (await api.post("/api/room/create", { data })).json()).code}`,
  };
}

/** So that nothing but loading changes the screen meanwhile. */
const UNHURRIED = { secondsPerQuestion: 60, pickSeconds: 120 };

export const PAGES: readonly Weighed[] = [
  at("Home", "/", HOME_LIMIT),
  at("Fleet, on the device", "/solo/fleet"),
  room("Fleet, online", "fleet"),
  at("Y, on the device", "/solo/y"),
  room("Y, online", "y"),
  at("Y's daily puzzle", "/daily/y"),
  at("Y's analysis board", "/analysis/y"),
  at("Versus", "/versus"),
  at("Survival", "/versus/survival"),
  room("A quiz duel", "binary-duel", 1, UNHURRIED),
  at("The Arena's set-up", "/arena"),
  room("An Arena match", "arena", 5, UNHURRIED),
  at("Packs", "/packs"),
];
