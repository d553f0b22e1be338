import * as z from "zod";
import type { Instant, WrongRule } from "../../game";
import { questionType } from "../../questions/kinds";
import { revealSeconds, secondsPerQuestion } from "../../questions/pace";
import { accept, type Accepted } from "../../result";
import { hasUsual } from "../../standard";
import { MOST_ROUNDS, quizRules, rounds } from "../rules";
import { PARTY_LIMITS } from "./limits";

const DAY_MS = 24 * 60 * 60 * 1000;
const USUAL_HOMEWORK_DAYS = 7;

export const partyRules = quizRules.extend({
  rounds: z
    .int()
    .min(1)
    .max(PARTY_LIMITS.questions)
    .default(rounds.parse(undefined))
    .describe(
      `The most questions that are asked, up to ${MOST_ROUNDS} without a pack. With a pack that has fewer, the default is those. With \`order: "pack"\`, the server sets it.`,
    ),
  secondsPerQuestion: secondsPerQuestion
    .nullable()
    .default(20)
    .describe(
      'The time to answer, unless a question has its own. Null is no timer, and the default with `pace: "own"`.',
    ),
  revealSeconds: revealSeconds.default(7),
  kinds: z
    .array(questionType)
    .min(1)
    .max(questionType.options.length)
    .default(["BINARY", "NUMERIC"])
    .describe(
      "The `type`s of question to deal. With a pack, the default is all of them. Without `MULTIPLE`, a pack's question is cut to two options, or passed over if that would be unfair.",
    ),
  seats: z.int().min(2).max(PARTY_LIMITS.seats).default(12).describe("The most players."),
  presenter: z
    .boolean()
    .default(false)
    .describe("The creator runs the match and takes no seat. It starts only on `start`."),
  pace: z
    .enum(["timer", "host", "own"])
    .default("timer")
    .describe(
      "With `host`, a reveal stays until `next`. With `own`, each plays alone, from joining until `closesAt`.",
    ),
  order: z
    .enum(["random", "pack"])
    .default("random")
    .describe("With `pack`, every question of the pack is asked once, in its order."),
  only: z
    .array(z.string().max(16))
    .min(1)
    .max(PARTY_LIMITS.questions)
    .optional()
    .describe(
      "Asks only the pack's questions that have these ids, as a report gives them. In a crowd, only the presenter's view has this rule.",
    ),
  closesAt: z
    .number()
    .optional()
    .describe(
      `With \`pace: "own"\`, when the match ends: at most ${PARTY_LIMITS.days} days ahead, and by default ${USUAL_HOMEWORK_DAYS}.`,
    ),
  answers: z
    .enum(["at-once", "at-close"])
    .default("at-once")
    .describe('With `pace: "own"`, when a player learns the answers and their score.'),
  points: z
    .enum(["speed", "accuracy"])
    .default("speed")
    .describe("With `accuracy`, a right answer scores 1,000 however long it took."),
  ranking: z
    .boolean()
    .default(true)
    .describe("If false, a player sees no place and nobody else's score."),
  teams: z
    .int()
    .min(2)
    .max(PARTY_LIMITS.teams)
    .optional()
    .describe("Deals the players into so many teams, by seat. A team scores its members' average."),
  generatedNames: z
    .enum(["en", "es"])
    .optional()
    .describe(
      "Gives each player who joins a made-up name in that language, in place of their own.",
    ),
});

export type PartyRules = z.infer<typeof partyRules>;

/** A Party is also standard with every type of question, which is what the app asks for. */
export function isStandardParty(rules: PartyRules): boolean {
  const usual = partyRules.parse({});
  const asked = new Set(rules.kinds);
  const hasUsualKinds = [usual.kinds, questionType.options].some(
    (kinds) => kinds.length === asked.size && kinds.every((kind) => asked.has(kind)),
  );
  return hasUsualKinds && !rules.teams && hasUsual(rules, usual, "revealSeconds", "kinds");
}

/** Fills in the rules whose default depends on others, and checks those that depend on each other. */
export function settleRules(
  rules: PartyRules & { pack?: string },
  given: string[],
  now: Instant,
): Accepted<PartyRules> | WrongRule {
  const wrong = (rule: string, message: string): WrongRule => ({ ok: false, rule, message });
  const { pace, order, pack } = rules;
  if (pack === undefined && rules.rounds > MOST_ROUNDS)
    return wrong("rounds", `Expected at most ${MOST_ROUNDS}`);
  if (pack === undefined && order === "pack") return wrong("order", "Expected a `pack` too");
  if (pack === undefined && rules.only) return wrong("only", "Expected a `pack` too");
  if (pace !== "own") {
    if (rules.closesAt !== undefined) return wrong("closesAt", 'Expected `pace: "own"` too');
    return rules.answers === "at-once"
      ? accept(rules)
      : wrong("answers", 'Expected `pace: "own"` too');
  }
  const { closesAt = now + USUAL_HOMEWORK_DAYS * DAY_MS } = rules;
  if (closesAt <= now || closesAt > now + PARTY_LIMITS.days * DAY_MS) {
    return wrong("closesAt", `Expected a time within the next ${PARTY_LIMITS.days} days`);
  }
  const isTimed = given.includes("secondsPerQuestion");
  return accept({ ...rules, closesAt, ...(!isTimed && { secondsPerQuestion: null }) });
}
