import * as z from "zod";
import { seededRandom } from "../../../games/random";
import { accept, refuse, type Accepted } from "../../../games/result";
import { coordsOf } from "../../../games/y/board";
import { questionAt } from "../../../games/y/computer";
import { Engine } from "../../../games/y/engine";
import { STRENGTHS, type Strength } from "../../../games/y/engine/levels";
import type { YAction } from "../../../games/y/play";
import { yAction, type YView } from "../../../games/y/schemas";
import { isTimeToSwap, readYen, toYen, type YenPosition } from "../../../games/y/yen";
import { playFrom } from "../../../games/y/yen-play";
import { describeFlaw } from "../../../i18n/y-flaws";
import type { Call, Failure } from "../../http/endpoint";

const BUSY_RETRY_MS = 2000;
/** More than the levels below `max` ever take. The queue is measured in budgets. */
const QUICK_LEVELS_MS = 100;

export const coords = z.object({ x: z.int(), y: z.int(), z: z.int() });

type Request = { yen: string; botId: string; budgetMs: number; maySwap: boolean };
type Reply = { coords: z.infer<typeof coords> } | { action: "swap" };
type Read<Value> = Accepted<Value> | Failure;

export function readPosition(yen: string, { locale }: Call): Read<YenPosition> {
  const read = readYen(yen);
  return read.ok
    ? read
    : { ...refuse("invalid-position"), detail: describeFlaw(read.flaw, locale) };
}

export async function moveFor(
  { yen, botId, budgetMs, maySwap }: Request,
  call: Call,
): Promise<Read<Reply>> {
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
  // Guests cost nothing to make, so those with an identity are counted by address.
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
    const question = questionAt(position, canSwap);
    return new Engine().choose(question, { level, random: seededRandom(seed), spent: () => 0 });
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
  return yAction.nullable().parse(await app.thinking.callers.think(task, signal));
}
