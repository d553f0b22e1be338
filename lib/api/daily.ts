import * as z from "zod";
import { precisionRequest, survivalRequest } from "./solo";

export const dailyReply = z.object({
  /** UTC's: `2030-01-31`. */
  day: z.string(),
  /** When the next round opens, and this one's replays with it. */
  nextAt: z.number(),
  /** The caller's attempt, once it has begun. Its summary has the rest. */
  matchId: z.string().nullable(),
  /** The days on which the caller answered all ten, oldest first. Without a database, only today. */
  days: z.array(z.string()),
});

export const dailyRequest = z.union([survivalRequest, precisionRequest]);

export type DailyReply = z.infer<typeof dailyReply>;
