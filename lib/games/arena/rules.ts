import * as z from "zod";
import { DIFFICULTIES } from "../question";
import { revealSeconds, secondsPerQuestion } from "../questions/pace";
import { LANES, TOPICS } from "./names";

const points = z.int().min(0).max(100);

/** Among the rules, so that a match's log keeps the numbers that it was fought with. */
const combat = z.object({
  health: z.int().min(1).max(1000).default(100),
  damage: points.default(20),
  speedBonus: points.default(5),
  /** How many rounds an ability sits out after the one that it is used in. */
  cooldown: z.int().min(0).max(30).default(3),
  overclockPercent: points.default(40),
  overclockRecoil: points.default(10),
  firewallPercent: points.default(50),
  debuggerBonus: points.default(8),
  hotfixHealing: points.default(14),
});

export const arenaRules = z.object({
  /** By lane. For `any`, each match draws a technical topic that no other lane has. */
  topics: z
    .array(z.enum([...TOPICS, "any"]))
    .length(LANES.length)
    .default(["any", "any", "any"]),
  difficulty: z.enum([...DIFFICULTIES, "rising"]).default("rising"),
  pickSeconds: z.number().min(5).max(120).default(30),
  secondsPerQuestion: secondsPerQuestion.default(20),
  revealSeconds: revealSeconds.default(5),
  rounds: z.int().min(1).max(30).default(10),
  suddenDeathRounds: z.int().min(1).max(10).default(3),
  combat: combat.prefault({}),
});

export type ArenaRules = z.infer<typeof arenaRules>;
export type Combat = ArenaRules["combat"];
