// How a pack becomes homework: when it closes, and the room that it asks for.
import type { RoomPlan } from "@/hooks/useComputerRoom";
import type { Instant } from "@/lib/games/game";
import { accept, refuse, type Result } from "@/lib/games/result";
import { PARTY_LIMITS } from "@/lib/games/versus/party/limits";
import { DRAWN, isTooLong } from "./lesson";

const MINUTE_MS = 60_000;
export const LONGEST_MS = PARTY_LIMITS.days * 24 * 60 * MINUTE_MS;
const USUAL = { days: 7, hour: 20 };

/** An instant as a `datetime-local` field holds it, such as `2030-01-31T20:00`. */
export function localText(at: Instant): string {
  return new Date(at - new Date(at).getTimezoneOffset() * MINUTE_MS).toISOString().slice(0, 16);
}

/** A week from today, in the evening. */
export function usualClose(now: Instant): Instant {
  const day = new Date(now);
  day.setDate(day.getDate() + USUAL.days);
  return day.setHours(USUAL.hour, 0, 0, 0);
}

export type CloseProblem = "unreadable" | "skipped" | "past" | "far";

/** Reads a `datetime-local` field in this device's time zone. */
export function readClose(text: string, now: Instant): Result<Instant, CloseProblem> {
  const at = new Date(text).getTime();
  if (Number.isNaN(at)) return refuse("unreadable");
  if (at <= now) return refuse("past");
  if (at > now + LONGEST_MS) return refuse("far");
  return text.startsWith(localText(at)) ? accept(at) : refuse("skipped");
}

export type Assignment = {
  closesAt: Instant;
  answers: "at-once" | "at-close";
  /** Null is no clock. */
  seconds: number | null;
};

/** Homework is not a race, and pupils do not see each other's marks. */
export function homeworkPlan(pack: string, total: number, assignment: Assignment): RoomPlan {
  const { closesAt, answers, seconds } = assignment;
  return {
    game: "party",
    rules: {
      pack,
      presenter: true,
      seats: PARTY_LIMITS.seats,
      pace: "own",
      ...(isTooLong(total) ? { order: "random", rounds: DRAWN } : { order: "pack" }),
      closesAt,
      answers,
      secondsPerQuestion: seconds,
      points: "accuracy",
      ranking: false,
    },
  };
}
