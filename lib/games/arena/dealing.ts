import type { Instant } from "../game";
import type { Answered, Difficulty, QuestionRequest } from "../questions/dealing";
import type { DealtQuestion } from "../questions/kinds";
import { answerOf } from "../questions/round";
import { liveDuels, withDuel, type Arena } from "./arena";
import { KIND, openIn, type Duel } from "./duel";
import { openRound } from "./fight";

/** Under `rising`, the round in which each difficulty begins. Most duels end in five to seven. */
const MEDIUM_FROM = 3;
const HARD_FROM = 6;

export function wanted(arena: Arena): QuestionRequest | null {
  const duel = nextToDeal(arena);
  if (!duel) return null;
  const topic = arena.topics[duel.lane];
  return {
    kind: KIND,
    categories: topic === "general" ? [] : [topic],
    easy: false,
    streak: 0,
    used: keysSoFar(arena, duel),
    ofFour: difficultyOf(duel),
  };
}

export function supply(arena: Arena, question: DealtQuestion | null, at: Instant): Arena {
  const duel = nextToDeal(arena);
  if (!duel || !question) return { ...arena, outOfQuestions: true };
  return withDuel(arena, openRound(duel, question, at));
}

export function answers({ duels }: Arena): Answered[] {
  return duels.flatMap(({ fought, fighters }) =>
    fought.flatMap(({ round }) => fighters.map(({ seat }) => answerOf(round, seat))),
  );
}

function nextToDeal(arena: Arena): Duel | undefined {
  return liveDuels(arena).find(({ stage }) => stage.name === "dealing");
}

function difficultyOf({ rules, fought }: Duel): Difficulty {
  if (rules.difficulty !== "rising") return rules.difficulty;
  const round = fought.length + 1;
  if (round >= HARD_FROM) return "hard";
  return round >= MEDIUM_FROM ? "medium" : "easy";
}

/**
 * The keys used in every lane, since everyone can watch them all. A dealer repeats the earliest
 * first, so this lane's keys come after the others', and those of open rounds come last.
 */
function keysSoFar({ duels }: Arena, own: Duel): string[] {
  const others = duels
    .flatMap((duel) => (duel === own ? [] : duel.fought))
    .sort((a, b) => a.round.askedAt - b.round.askedAt);
  const open = duels.flatMap((duel) => openIn(duel) ?? []);
  return [...others, ...own.fought, ...open].flatMap(({ round }) => round.question.keys);
}
