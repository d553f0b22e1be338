import { createHmac } from "node:crypto";
import * as z from "zod";
import { dayOf, endOf, type Day } from "../../../games/day";
import { accept } from "../../../games/result";
import { daily } from "../../../games/versus/daily";
import {
  answeredReply,
  dailyReply,
  dailyRequest,
  type DailyReply,
} from "../../../games/versus/wire";
import type { Match } from "../../../rooms/match";
import { idsOf } from "../../../rooms/room";
import { rulesOf } from "../../../rooms/rules";
import { ANSWER_ERRORS } from "../../endpoints/errors";
import { endpoint, PLAYER, type PlayerCall } from "../../http/endpoint";
import { LIMITS } from "../../limits";
import { startsOf } from "../../records/history";
import { startSolo } from "../../rooms/solo";
import { nullIfStorageFailed } from "../../storage/failure";
import { uuidFrom } from "../../uuid";
import { answerSolo } from "./solo";

const today = endpoint({
  name: "getDaily",
  summary: "Get today's round, and the days that the caller has completed",
  method: "GET",
  path: "/api/game/daily",
  access: PLAYER,
  input: z.object({}),
  output: dailyReply,
  run: async (_, call) => accept(await roundOn(call, dayOf(call.app.time.now()))),
});

const startDaily = endpoint({
  name: "startDaily",
  summary: "Start today's round, unless the caller already has",
  method: "POST",
  path: "/api/game/daily/start",
  access: PLAYER,
  input: z.object({}),
  output: dailyReply.extend({ matchId: z.string() }),
  limits: { byPlayer: LIMITS.roomsByPlayer, byAddress: LIMITS.roomsByAddress },
  async run(_, call) {
    const { app, caller } = call;
    const at = app.time.now();
    const day = dayOf(at);
    const before = await roundOn(call, day);
    if (before.matchId) return accept({ ...before, matchId: before.matchId });
    // With `autoStart`, a read between the room's first two events would start it with another seed.
    const plan = { game: daily, rules: rulesOf(daily).parse({ autoStart: false }) };
    const seed = (await signed(call, `daily ${day}`)).slice(0, 32);
    const fixed = { matchId: await attemptId(call, day, caller.id), seed, at };
    const matchId = await startSolo(call, plan, fixed);
    return accept({ ...before, matchId });
  },
});

const answerDaily = endpoint({
  name: "answerDaily",
  summary: "Answer the daily round's open question",
  errors: ANSWER_ERRORS,
  method: "POST",
  path: "/api/game/daily/answer",
  access: PLAYER,
  input: dailyRequest,
  output: answeredReply,
  run: answerSolo,
});

async function roundOn(call: PlayerCall, day: Day): Promise<DailyReply> {
  const { app, caller } = call;
  const attempt = await attemptOn(call, day);
  const completed = { game: daily.id, reason: "completed" };
  const recorded = await app.storage.database
    ?.query((db) => startsOf(db, caller.id, completed))
    .catch(nullIfStorageFailed);
  const days = new Set(recorded?.map(dayOf));
  if (attempt && attempt.outcome?.reason === completed.reason) days.add(day);
  return { day, nextAt: endOf(day), matchId: attempt?.id ?? null, days: [...days] };
}

/** The caller's attempt at that day's round, which they may have begun as a guest. */
async function attemptOn(call: PlayerCall, day: Day): Promise<Match | null> {
  const { caller, services } = call;
  for (const player of idsOf(caller)) {
    const seen = await services.rooms.readFresh(await attemptId(call, day, player), null);
    if (seen.ok && seen.value.room.match) return seen.value.room.match;
  }
  return null;
}

/** The id follows from the player and the day, so two starts at once make one attempt. */
async function attemptId(call: PlayerCall, day: Day, player: string): Promise<string> {
  return uuidFrom(await signed(call, `daily ${day} ${player}`));
}

/** Signs with the site's secret, so every instance gets the same value and no player can predict it. */
async function signed({ services }: PlayerCall, text: string): Promise<string> {
  return createHmac("sha256", await services.secret())
    .update(text)
    .digest("hex");
}

export const dailyEndpoints = [today, startDaily, answerDaily] as const;
