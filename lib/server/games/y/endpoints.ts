import * as z from "zod";
import { decimal } from "../../../api/schemas";
import { accept } from "../../../games/result";
import { THINKING_MS } from "../../../games/y/engine/levels";
import { yen as yenShape } from "../../../games/y/schemas";
import { playFrom } from "../../../games/y/yen-play";
import { ENGINE_SECONDS_A_DAY } from "../../config";
import { endpoint, PUBLIC, WELCOME, type Endpoint } from "../../http/endpoint";
import { dailySearches } from "../../thinking/budget";
import { coords, moveFor, readPosition } from "./moves";

const POSITIONED: Endpoint["errors"] = [
  "invalid-position",
  "bot-not-found",
  "game-finished",
  "engine-busy",
  {
    ...dailySearches(ENGINE_SECONDS_A_DAY.own),
    per: "address, and for all callers with no identity together (the site may set another)",
  },
];

export const play = endpoint({
  name: "playY",
  summary: "Ask the engine for its move in a position",
  errors: POSITIONED,
  method: "GET",
  path: "/api/y/play",
  access: WELCOME,
  input: z.object({
    position: z.string().default(""),
    bot_id: z.string().default("max"),
    time_ms: decimal.pipe(z.int().min(10).max(5000)).default(THINKING_MS),
  }),
  output: z.union([z.object({ coords }), z.object({ action: z.literal("swap") })]),
  run: ({ position, bot_id, time_ms }, call) =>
    moveFor({ yen: position, botId: bot_id, budgetMs: time_ms, maySwap: true }, call),
});

/** Where YOVI's tournament runners look for it. */
export const playAtRoot = { ...play, name: "playYAtRoot", path: "/play" };

export const chooseMove = endpoint({
  name: "chooseYMove",
  summary: "Ask the engine for a stone, as YOVI's bots do",
  errors: POSITIONED,
  bodyShape: yenShape,
  method: "POST",
  path: "/v1/ybot/choose/{bot_id}",
  access: WELCOME,
  body: "text",
  input: z.string(),
  output: z.object({ api_version: z.literal("v1"), bot_id: z.string(), coords }),
  async run(yen, call) {
    const botId = call.params.bot_id ?? "";
    const reply = await moveFor({ yen, botId, budgetMs: THINKING_MS, maySwap: false }, call);
    if (!reply.ok) return reply;
    if ("action" in reply.value) throw new Error("The engine swapped where it may not");
    return accept({ api_version: "v1" as const, bot_id: botId, ...reply.value });
  },
});

export const validate = endpoint({
  name: "validateY",
  summary: "Check a position, and tell who has won it",
  errors: ["invalid-position"],
  bodyShape: yenShape,
  method: "POST",
  path: "/api/y/validate",
  access: PUBLIC,
  body: "text",
  input: z.string(),
  output: z.object({ finished: z.boolean(), winner: z.int().nullable(), turn: z.int() }),
  async run(yen, call) {
    const read = readPosition(yen, call);
    if (!read.ok) return read;
    const { outcome } = playFrom(read.value);
    const [winner = null] = outcome?.winners ?? [];
    return accept({ finished: outcome !== null, winner, turn: read.value.turn });
  },
});
