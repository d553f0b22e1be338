import * as z from "zod";
import { decimal } from "../../../api/common";
import { seededRandom } from "../../../games/random";
import { accept, refuse, type Accepted } from "../../../games/result";
import { coordsOf } from "../../../games/y/board";
import { requestAt } from "../../../games/y/computer";
import { Engine } from "../../../games/y/engine";
import { STRENGTHS, THINKING_MS, type Strength } from "../../../games/y/engine/levels";
import type { YAction } from "../../../games/y/play";
import { yAction, yen as yenSchema, type YView } from "../../../games/y/schemas";
import { isTimeToSwap, playFrom, readYen, toYen, type YenPosition } from "../../../games/y/yen";
import { describeNotationError } from "../../../i18n/y-notation";
import { ENGINE_SECONDS_A_DAY } from "../../config";
import {
  endpoint,
  PUBLIC,
  ANYONE_IGNORING_BAD_TOKEN,
  type Call,
  type Endpoint,
  type Failure,
} from "../../http/endpoint";
import { dailySearches } from "../../search-budget";

const BUSY_RETRY_MS = 2000;
/** The budget that a level below `max` is charged and queued with. None of them takes this long. */
const QUICK_LEVELS_MS = 100;

const STRENGTH = `The engine's level: one of ${STRENGTHS.map((each) => `\`${each}\``).join(", ")}.`;

const coords = z
  .object({ x: z.int(), y: z.int(), z: z.int() })
  .describe("The cell at row r and column c is x = size − 1 − r, y = c and z = r − c.");

type MoveRequest = { yen: string; botId: string; budgetMs: number; maySwap: boolean };
type MoveReply = { coords: z.infer<typeof coords> } | { action: "swap" };
type OrFailure<Value> = Accepted<Value> | Failure;

function readPosition(yen: string, { locale }: Call): OrFailure<YenPosition> {
  const read = readYen(yen);
  return read.ok
    ? read
    : { ...refuse("invalid-position"), detail: describeNotationError(read.error, locale) };
}

async function moveFor(
  { yen, botId, budgetMs, maySwap }: MoveRequest,
  call: Call,
): Promise<OrFailure<MoveReply>> {
  const strength = STRENGTHS.find((each) => each === (botId === "random_bot" ? "random" : botId));
  if (!strength) return refuse("bot-not-found");
  const read = readPosition(yen, call);
  if (!read.ok) return read;
  const position = read.value;
  if (playFrom(position).outcome) return refuse("game-finished");

  const { app, caller, address } = call;
  const costMs = strength === "max" ? budgetMs : Math.min(budgetMs, QUICK_LEVELS_MS);
  const search = (): Promise<YAction | null> =>
    choose(position, maySwap && isTimeToSwap(position), strength, costMs, call);
  // Anyone can make more guests, so a caller with an identity is counted by address.
  const found =
    strength === "random"
      ? accept(await search())
      : await app.searchBudget.spend(caller && address, costMs, search);
  if (!found.ok) return found;
  const action = found.value;
  if (!action) return { ...refuse("engine-busy"), retryAfterMs: BUSY_RETRY_MS };
  return accept(
    action.type === "swap" ? { action: "swap" } : { coords: coordsOf(position.size, action) },
  );
}

async function choose(
  position: YenPosition,
  canSwap: boolean,
  level: Strength,
  budgetMs: number,
  { app, signal }: Call,
): Promise<YAction | null> {
  const seed = app.entropy.seed();
  if (level === "random") {
    const request = requestAt(position, canSwap);
    return new Engine().choose(request, { level, random: seededRandom(seed), spent: () => 0 });
  }
  const view: YView = { yen: toYen(position), first: 0, moves: [], canSwap };
  const task = {
    game: "y",
    view,
    rules: {},
    level,
    seed,
    purpose: "",
    budgetMs,
  };
  return yAction.nullable().parse(await app.searchPools.callers.run(task, signal));
}

const ENGINE_ERRORS: Endpoint["errors"] = [
  "invalid-position",
  "bot-not-found",
  "game-finished",
  "engine-busy",
  {
    ...dailySearches(ENGINE_SECONDS_A_DAY.own),
    per: "address, and for all callers with no identity together (the site may set another)",
  },
];

const play = endpoint({
  name: "playY",
  summary: "Ask the engine for its move in a position",
  errors: ENGINE_ERRORS,
  method: "GET",
  path: "/api/y/play",
  access: ANYONE_IGNORING_BAD_TOKEN,
  input: z.object({
    position: z
      .string()
      .default("")
      .meta({
        description: "A YEN, as JSON. The engine may swap only under its pie rule.",
        examples: ['{"size":3,"turn":0,"players":["B","R"],"layout":"B/../.R."}'],
      }),
    bot_id: z.string().default("max").describe(STRENGTH),
    time_ms: decimal
      .pipe(z.int().min(10).max(5000))
      .default(THINKING_MS)
      .describe("How long the engine may think."),
  }),
  output: z.union([z.object({ coords }), z.object({ action: z.literal("swap") })]),
  run: ({ position, bot_id, time_ms }, call) =>
    moveFor({ yen: position, botId: bot_id, budgetMs: time_ms, maySwap: true }, call),
});

/** The same endpoint, at the path where YOVI's tournament runners look for it. */
const playAtRoot = { ...play, name: "playYAtRoot", path: "/play" } as const;

const chooseMove = endpoint({
  name: "chooseYMove",
  summary: "Ask the engine for a stone, as YOVI's bots do",
  errors: ENGINE_ERRORS,
  bodyShape: yenSchema,
  method: "POST",
  path: "/v1/ybot/choose/{bot_id}",
  access: ANYONE_IGNORING_BAD_TOKEN,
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

const validate = endpoint({
  name: "validateY",
  summary: "Check a position, and tell who has won it",
  errors: ["invalid-position"],
  bodyShape: yenSchema,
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

export const yTopic = {
  name: "Y engine",
  description: "Moves and checks for a position, with no room.",
  endpoints: [play, playAtRoot, chooseMove, validate],
  params: { bot_id: STRENGTH },
} as const;
