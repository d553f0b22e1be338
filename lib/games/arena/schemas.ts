import * as z from "zod";
import { askedQuestion, solution } from "../questions/kinds";
import { FORFEITS } from "../game";
import { choice } from "../questions/choice";
import { inRound } from "../questions/kind";
import { DUCKIES, LANES, TEAMS, TOPICS } from "./names";

const duckie = z.enum(DUCKIES);
const lane = z.enum(LANES);
const seat = z.int();

const pickDuckie = z.object({
  type: z.literal("duckie"),
  duckie: duckie.describe(
    "`ember` has Overclock, which hits harder but hurts if wrong. `bastion` has Firewall, which softens the round's blow. `sparky` has Debugger. `patch` has Hotfix, which heals if right.",
  ),
});
const pickLane = z.object({
  type: z.literal("lane"),
  lane: lane.describe("A lane that no teammate has."),
});
/** The ability is part of the answer, so that the rival learns of it only at the reveal. */
const answer = choice.schemas.action.extend({
  ability: z.boolean().optional().describe("Uses Overclock, Firewall or Hotfix in this round."),
});
const debug = inRound.extend({ type: z.literal("debugger") });

export const arenaAction = z.discriminatedUnion("type", [
  pickDuckie.meta({ id: "ArenaPickDuckie" }),
  pickLane.meta({ id: "ArenaPickLane" }),
  answer.meta({ id: "ArenaAnswer" }),
  debug.meta({
    id: "ArenaDebugger",
    description: "Sparky's ability, used before answering. It removes two wrong options.",
  }),
]);

const blow = z
  .object({
    seat: seat.describe("The duellist's seat."),
    optionId: z.string().nullable().describe("Their answer, or null if none came in time."),
    tookMs: z.number().nullable().describe("The time from the question to the answer."),
    correct: z.boolean().describe("Whether the answer was right."),
    ability: z.boolean().describe("Whether they used their Duckie's ability."),
    speedBonus: z.int().describe("What speed added to their blow."),
    dealt: z.int().describe("What their blow took from the rival, after the rival's Firewall."),
    blocked: z.int().describe("What their own Firewall stopped."),
    recoil: z.int().describe("What a wrong Overclock cost them."),
    healed: z.int().describe("What Hotfix gave back, up to full health."),
    health: z.int().describe("Their health after the round."),
  })
  .meta({ id: "ArenaBlow", description: "How a round went for one duellist." });

const duelReveal = solution
  .extend({
    round: z.int().describe("The round's number, from 1."),
    suddenDeath: z.boolean().describe("Whether it was a round of sudden death."),
    question: askedQuestion.describe("The question as it was asked."),
    blows: z
      .array(blow)
      .describe("BLUE's blow, then RED's. It is empty if the duel stopped with the question open."),
  })
  .meta({ id: "ArenaReveal" });

const duellist = z
  .object({
    seat: seat.describe("The duellist's seat."),
    health: z.int().describe("The health that they have left."),
    cooldown: z
      .int()
      .describe(
        "In how many rounds their ability is back, counted from the open round or else the next. At 0 it is ready.",
      ),
    answered: z.boolean().describe("Whether they have answered in the open round."),
    debugging: z.boolean().describe("Whether they have used Debugger in the open round."),
  })
  .meta({ id: "ArenaDuellist" });

const duelResult = z
  .object({
    winner: seat.describe("The seat that won."),
    reason: z
      .enum(["knockout", "health", "sudden-death", "seed", ...FORFEITS])
      .describe("Why the duel ended. `seed` means that chance decided."),
  })
  .meta({ id: "ArenaDuelResult" });

const duelView = z
  .object({
    status: z
      .enum(["ACTIVE", "FINISHED", "CANCELLED"])
      .describe("A duel is `CANCELLED` if the match ends before it does."),
    result: duelResult.nullable().describe("The result, once the duel is `FINISHED`."),
    round: z.int().describe("The number of the open round, or else of the last, from 1."),
    suddenDeath: z
      .boolean()
      .describe(
        "Whether the open round, or else the next, is sudden death. That has no abilities: the only right answer wins, or the faster.",
      ),
    question: askedQuestion.nullable().describe("The question, or null if no round is open."),
    since: z.number().describe("When the open round began, or else when the last one closed."),
    deadline: z
      .number()
      .nullable()
      .describe(
        "When the open round closes, or the next begins. Null unless the duel is `ACTIVE`.",
      ),
    duellists: z.array(duellist).describe("BLUE's duellist, then RED's."),
    reveals: z
      .array(duelReveal)
      .describe("The last round that closed. Once the match is over, every round, oldest first."),
  })
  .meta({ id: "ArenaDuel" });

const fighter = z
  .object({
    team: z.enum(TEAMS).describe("The team, which follows from the seat."),
    duckie: duckie.nullable().describe("Their Duckie, or null until they pick one."),
    locked: z.boolean().describe("Whether they have chosen a lane."),
    lane: lane
      .nullable()
      .describe("Their lane. Until all six have locked, only their team sees it."),
  })
  .meta({ id: "ArenaFighter" });

const laneView = z
  .object({
    lane: lane.describe("The lane's name."),
    topic: z.enum(TOPICS).describe("The topic of its questions."),
    duel: duelView.nullable().describe("Its duel, or null until all six have locked."),
  })
  .meta({ id: "ArenaLane" });

const score = z
  .object({
    BLUE: z.int().describe("The lanes won by seats 0 to 2."),
    RED: z.int().describe("The lanes won by seats 3 to 5."),
  })
  .meta({ id: "ArenaScore" });

const ownAnswer = z
  .object({
    optionId: z.string().describe("The option that was chosen."),
    ability: z.boolean().describe("Whether the ability was used."),
  })
  .meta({ id: "ArenaOwnAnswer" });

export const arenaView = z.object({
  since: z
    .number()
    .describe(
      "When the picks of this phase began or, after the picks, when the lanes were revealed.",
    ),
  fighters: z.array(fighter).describe("The players, by seat."),
  lanes: z.array(laneView).describe("The lanes TOP, MID and BOTTOM, in that order."),
  score: score.describe("How many lanes each team has won."),
  answer: ownAnswer.nullable().describe("The viewer's own answer in their open round."),
  removed: z
    .array(z.string())
    .describe("The options that the viewer's Debugger has taken from their open round."),
});

export type ArenaAction = z.infer<typeof arenaAction>;
export type ActionOf<Type extends ArenaAction["type"]> = Extract<ArenaAction, { type: Type }>;
export type Blow = z.infer<typeof blow>;
export type DuelReveal = z.infer<typeof duelReveal>;
export type Duellist = z.infer<typeof duellist>;
export type DuelView = z.infer<typeof duelView>;
export type ArenaView = z.infer<typeof arenaView>;
