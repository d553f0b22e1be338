import * as z from "zod";
import { readCode } from "../rooms/code";
import { roomView } from "../rooms/view";
import { waitSeconds } from "./common";
import { MAX_FOLLOWED_ROOMS } from "./constants";

const codes = z.string().transform((typed, context) => {
  const listed = typed.split(",");
  const read = listed.flatMap((each) => readCode(each) ?? []);
  if (read.length === listed.length && read.length <= MAX_FOLLOWED_ROOMS) return [...new Set(read)];
  context.addIssue(`Expected up to ${MAX_FOLLOWED_ROOMS} room codes, separated by commas`);
  return z.NEVER;
});

export const followRequest = z.object({
  codes: codes.describe(`Up to ${MAX_FOLLOWED_ROOMS} room codes, separated by commas.`),
  since: z.string().max(64).optional().describe("The `cursor` of the last reply."),
  wait: waitSeconds,
  active: z
    .stringbool()
    .default(false)
    .describe("Whether the player is using the client. If so, they stay present in their rooms."),
  reviewing: z
    .string()
    .max(128)
    .optional()
    .describe("The id of a finished match whose review is open. It counts as being in its room."),
});

export const followedRoom = roomView.pick({
  code: true,
  game: true,
  phase: true,
  seat: true,
  host: true,
  players: true,
  crowd: true,
  challenge: true,
  matchId: true,
  toAct: true,
  step: true,
  deadline: true,
});

export const followReply = z.object({
  rooms: z
    .array(followedRoom)
    .describe("The rooms among `codes` where the caller waits, plays, or may yet play a rematch."),
  cursor: z.string().describe("The next request's `since`."),
});

export type FollowedRoom = z.infer<typeof followedRoom>;
export type FollowReply = z.infer<typeof followReply>;
