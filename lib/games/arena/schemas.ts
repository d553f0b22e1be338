import * as z from "zod";
import { askedQuestion, solution } from "../asked";
import { FORFEITS } from "../game";
import { choosing, inRound } from "../versus/schemas";
import { DUCKIES, LANES, TEAMS, TOPICS } from "./names";

const duckie = z.enum(DUCKIES);
const lane = z.enum(LANES);
const seat = z.int();

export const arenaAction = z.discriminatedUnion("type", [
  z.object({ type: z.literal("duckie"), duckie }),
  z.object({ type: z.literal("lane"), lane }),
  /** Overclock, Firewall and Hotfix travel here, so that nothing shows of them before the reveal. */
  choosing.extend({ ability: z.boolean().optional() }),
  inRound.extend({ type: z.literal("debugger") }),
]);

/** How a round went for one duellist. */
const blow = z.object({
  seat,
  /** Null where no answer came in time. */
  optionId: z.string().nullable(),
  tookMs: z.number().nullable(),
  correct: z.boolean(),
  /** Whether they used their Duckie's ability. */
  ability: z.boolean(),
  /** What speed added to their blow. */
  speedBonus: z.int(),
  /** What their blow took from the rival, after the rival's Firewall. */
  dealt: z.int(),
  /** What their own Firewall stopped. */
  blocked: z.int(),
  /** What a wrong Overclock cost them. */
  recoil: z.int(),
  /** What Hotfix gave back, cut to what fitted under full health. */
  healed: z.int(),
  /** After the round. */
  health: z.int(),
});

const duelReveal = solution.extend({
  round: z.int(),
  suddenDeath: z.boolean(),
  question: askedQuestion,
  /** BLUE's, then RED's. Empty for a question that was still open when the duel stopped. */
  blows: z.array(blow),
});

const duellist = z.object({
  seat,
  health: z.int(),
  /** In how many rounds the ability is back, counted from the open round or else the next. */
  cooldown: z.int(),
  /** In the open round. */
  answered: z.boolean(),
  /** They have used Debugger in the open round. */
  debugging: z.boolean(),
});

const ENDINGS = ["knockout", "health", "sudden-death", "seed", ...FORFEITS] as const;

const duelView = z.object({
  status: z.enum(["ACTIVE", "FINISHED", "CANCELLED"]),
  /** Set once it is FINISHED. */
  result: z.object({ winner: seat, reason: z.enum(ENDINGS) }).nullable(),
  /** Counts from 1: the round that is open, or else the last that was. */
  round: z.int(),
  /** Of the open round, or else the next. There are no abilities in it. */
  suddenDeath: z.boolean(),
  /** Null unless a round is open. */
  question: askedQuestion.nullable(),
  /** When the open round began; or, with none open, when the last one closed. */
  since: z.number(),
  /** When the open round closes, or the next begins. Null unless it is ACTIVE. */
  deadline: z.number().nullable(),
  /** BLUE's, then RED's. */
  duellists: z.array(duellist),
  /** The last round that closed; and, once the match is over, all of them, oldest first. */
  reveals: z.array(duelReveal),
});

export const arenaView = z.object({
  /** When the picks of this phase began; or, from then on, when the lanes were revealed. */
  since: z.number(),
  /** By seat. */
  fighters: z.array(
    z.object({
      team: z.enum(TEAMS),
      duckie: duckie.nullable(),
      /** They have chosen a lane. */
      locked: z.boolean(),
      /** Until all six have locked, only their own team sees it. */
      lane: lane.nullable(),
    }),
  ),
  /** TOP, MID and BOTTOM. There is no duel until all six have locked. */
  lanes: z.array(z.object({ lane, topic: z.enum(TOPICS), duel: duelView.nullable() })),
  /** Lanes won. */
  score: z.object({ BLUE: z.int(), RED: z.int() }),
  /** The viewer's own, in their open round. */
  answer: z.object({ optionId: z.string(), ability: z.boolean() }).nullable(),
  /** The options that the viewer's Debugger has taken from their open round. */
  removed: z.array(z.string()),
});

export type ArenaAction = z.infer<typeof arenaAction>;
export type ActionOf<Type extends ArenaAction["type"]> = Extract<ArenaAction, { type: Type }>;
export type Blow = z.infer<typeof blow>;
export type DuelReveal = z.infer<typeof duelReveal>;
export type Duellist = z.infer<typeof duellist>;
export type DuelView = z.infer<typeof duelView>;
export type ArenaView = z.infer<typeof arenaView>;
