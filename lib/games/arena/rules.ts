import * as z from "zod";
import { DIFFICULTIES } from "../questions/dealing";
import { revealSeconds, secondsPerQuestion } from "../questions/pace";
import { LANES, TOPICS } from "./names";

const points = z.int().min(0).max(100);

/** These numbers are rules, so that a match's log keeps those that it was fought with. */
const combat = z
  .object({
    health: z.int().min(1).max(1000).default(100).describe("The starting and the greatest health."),
    damage: points.default(20).describe("The damage of a right answer."),
    speedBonus: points.default(5).describe("The most damage that a quick answer adds."),
    cooldown: z
      .int()
      .min(0)
      .max(30)
      .default(3)
      .describe("For how many rounds an ability is unavailable after it is used."),
    overclockPercent: points.default(40).describe("How much harder Overclock hits."),
    overclockRecoil: points.default(10).describe("What a wrong Overclock costs."),
    firewallPercent: points.default(50).describe("How much of a blow Firewall stops."),
    debuggerBonus: points.default(8).describe("What Debugger adds to a right answer."),
    hotfixHealing: points.default(14).describe("What Hotfix heals with a right answer."),
  })
  .meta({ id: "ArenaCombat" });

export const arenaRules = z.object({
  topics: z
    .array(z.enum([...TOPICS, "any"]))
    .length(LANES.length)
    .default(["any", "any", "any"])
    .describe(
      "The topics of TOP, MID and BOTTOM. `any` draws a technical topic that no other lane has.",
    ),
  difficulty: z
    .enum([...DIFFICULTIES, "rising"])
    .default("rising")
    .describe("`rising` is easy for two rounds, medium up to the fifth, and then hard."),
  pickSeconds: z
    .number()
    .min(5)
    .max(120)
    .default(30)
    .describe("The time for each kind of pick. Chance then picks for whoever has not."),
  secondsPerQuestion: secondsPerQuestion.default(20),
  revealSeconds: revealSeconds.default(5),
  rounds: z.int().min(1).max(30).default(10).describe("The most rounds before sudden death."),
  suddenDeathRounds: z
    .int()
    .min(1)
    .max(10)
    .default(3)
    .describe("The most rounds of sudden death. If they give no winner, chance decides."),
  combat: combat.prefault({}).describe("The numbers of a duel."),
});

export type ArenaRules = z.infer<typeof arenaRules>;
export type Combat = ArenaRules["combat"];
