import * as z from "zod";
import type { Game, Terms } from "../games/game";

const setupSeconds = z
  .int()
  .min(5)
  .max(3600)
  .default(120)
  .describe("The time to set up, such as placing a fleet. It is apart from the other time.");

const turnClock = z
  .object({
    type: z.literal("turn"),
    seconds: z.int().min(5).max(3600).describe("The time for each turn."),
    setupSeconds,
  })
  .meta({ id: "TurnClock" });

const totalClock = z
  .object({
    type: z.literal("total"),
    seconds: z.int().min(5).max(10_800).describe("The time for all of a player's turns."),
    incrementSeconds: z
      .int()
      .min(0)
      .max(180)
      .default(0)
      .describe("The time added after each move."),
    setupSeconds,
  })
  .meta({ id: "TotalClock" });

const clockRule = z.discriminatedUnion("type", [turnClock, totalClock]).meta({ id: "Clock" });

/** The rules that every game has. On the wire they share one object with the game's own. */
export const roomRules = z.object({
  autoStart: z
    .boolean()
    .default(true)
    .describe(
      "Starts the match once every seat is taken, without the host. A timed match also waits for anyone who is away.",
    ),
  casual: z
    .boolean()
    .default(false)
    .describe("Keeps a match unrated that would otherwise be rated."),
  clock: clockRule
    .nullable()
    .default(null)
    .describe("Whoever runs out of time loses. A challenge with no clock gets one for each turn."),
  computerPauseMs: z
    .int()
    .min(0)
    .max(5000)
    .default(0)
    .describe("How long a computer waits before each move, so that a person can follow."),
});

/** The rules that every game of questions has too. */
export const packRules = z.object({
  pack: z
    .string()
    .max(64)
    .optional()
    .describe(
      "Deals the questions from a pack, unrated. Give its link, or its id if it is yours. A view shows its id.",
    ),
  packName: z.string().max(200).optional().describe("The pack's name. The server sets it."),
});

/** A game of questions takes no room clock, because each question has a timer of its own. */
const questionRules = roomRules.extend({ clock: z.null().default(null), ...packRules.shape });

export type ClockRule = z.infer<typeof clockRule>;
export type RoomRules = z.infer<typeof roomRules> & z.infer<typeof packRules>;

/** The room's rules and the game's, as one object with every default filled in. */
export function rulesOf(game: Game): z.ZodType<RoomRules> {
  return z.intersection(game.rules, game.questions ? questionRules : roomRules);
}

export function termsOf(game: Game, rules: RoomRules): Terms {
  const usual = { seats: game.seats.max, hasPresenter: false, openUntil: null, hidesOthers: false };
  return game.group?.terms(rules) ?? usual;
}

/** Whether a player can run out of time: on the room's clock, or on a question's own. */
export function isTimed(game: Game, rules: RoomRules): boolean {
  return rules.clock !== null || (game.timers !== undefined && game.seats.max > 1);
}

/**
 * Like `rulesOf`, for rules that someone has just asked for: it refuses one that the game does not
 * have, so that `{casaul: true}` makes no rated match. `rulesOf` itself stays lenient, because it
 * also reads stored rooms and a device's saved settings.
 */
export function strictRulesOf(game: Game): z.ZodType<RoomRules> {
  const rules = rulesOf(game);
  return z.preprocess((given, context) => {
    for (const issue of droppedFields(given, rules.safeParse(given).data)) context.addIssue(issue);
    return given;
  }, rules);
}

type Dropped = { code: "unrecognized_keys"; keys: string[]; path: string[] };

function droppedFields(given: unknown, parsed: unknown, path: string[] = []): Dropped[] {
  if (!(given instanceof Object) || !(parsed instanceof Object)) return [];
  const kept = new Map(Object.entries(parsed));
  return Object.entries(given).flatMap(([name, value]): Dropped[] =>
    kept.has(name)
      ? droppedFields(value, kept.get(name), [...path, name])
      : [{ code: "unrecognized_keys", keys: [name], path }],
  );
}
