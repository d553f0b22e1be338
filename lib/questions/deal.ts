import {
  CATEGORIES,
  type Category,
  type Dealer,
  type QuestionRequest,
} from "../games/questions/dealing";
import type { Question } from "../games/questions/kinds";
import type { Random } from "../games/random";
import { ask } from "./ask";
import { BANK, type Fact, type FactSet } from "./bank";
import { weightedOrder, NEAREST } from "./draw";
import { dealTechnical, DECKS } from "./technical";

const MOST_DRAWS = 100;

/** The dealer of the built-in bank. */
export const dealQuestion: Dealer = (asked, random) => {
  const needsFour = asked.kind === "choice" && !asked.ofFour && !asked.types.includes("BINARY");
  const request: QuestionRequest = needsFour
    ? { ...asked, ofFour: asked.easy ? "easy" : "medium" }
    : asked;
  const { kind, categories, ofFour, used } = request;
  const technical = kind === "choice" && ofFour && dealTechnical(categories, ofFour, used, random);
  return technical || dealGeneral(request, random);
};

/** Deals from the facts. It reuses facts, oldest first, only when the fresh ones make no question. */
function dealGeneral(request: QuestionRequest, random: Random): Question | null {
  const { kind, categories, ofFour, used } = request;
  const measures = BANK.filter(
    (measure) =>
      measure[kind] && (categories.length === 0 || categories.includes(measure.category)),
  );
  const lastUse = new Map(used.map((key, index) => [key, index]));
  const recent = new Set((ofFour ? used : used.slice(-1)).map((key) => key.split(":")[0]));
  const wasAsked = ({ id }: FactSet): boolean => recent.has(id);
  const turns = [measures.filter((measure) => !wasAsked(measure)), measures.filter(wasAsked)];
  const attempts = attemptsAt(request);

  for (const forgottenUpTo of forgettingSteps(measures, lastUse)) {
    const isFresh = ({ key }: Fact): boolean => (lastUse.get(key) ?? -1) <= forgottenUpTo;
    for (const attempt of attempts) {
      for (const turn of turns) {
        const question = dealFrom(turn, isFresh, attempt, random);
        if (question) return question;
      }
    }
  }
  return null;
}

/** The request, and then its fallbacks: a fresh question of another difficulty beats a repeat. */
function attemptsAt(request: QuestionRequest): QuestionRequest[] {
  const { easy, ofFour } = request;
  if (ofFour) return NEAREST[ofFour].map((to) => ({ ...request, ofFour: to, easy: to === "easy" }));
  return easy ? [request, { ...request, easy: false }] : [request];
}

/** Places in `used` up to which facts count as fresh again: none, the oldest, two, four, and so on. */
function* forgettingSteps(
  measures: readonly FactSet[],
  lastUse: Map<string, number>,
): Generator<number> {
  yield -1;
  const uses = measures.flatMap(({ facts }) => facts.flatMap(({ key }) => lastUse.get(key) ?? []));
  uses.sort((a, b) => a - b);
  for (let count = 1; count < 2 * uses.length; count *= 2) yield uses[count - 1] ?? Infinity;
}

/** Only fans can reason about league tables, so a mixed match has half as many of them. */
function categoryWeight(category: Category): number {
  return category === "sport" ? 1 : 2;
}

function dealFrom(
  measures: readonly FactSet[],
  isFresh: (fact: Fact) => boolean,
  request: QuestionRequest,
  random: Random,
): Question | null {
  const { easy, kind } = request;
  const suits = (measure: FactSet): boolean =>
    !easy || (measure.easy && !(kind === "number" && measure.number?.hard));
  for (const category of weightedOrder(CATEGORIES, categoryWeight, random)) {
    const own = measures.filter((measure) => measure.category === category && suits(measure));
    // A measure of few facts comes up less, or every match would have the same ones.
    for (const measure of weightedOrder(own, ({ facts }) => Math.sqrt(facts.length), random)) {
      const facts = measure.facts.filter((fact) => (fact.fame === 1 || !easy) && isFresh(fact));
      const question = ask(measure, facts, request, random);
      if (question) return question;
    }
  }
  return null;
}

/** Whether a key names one of the bank's facts or technical questions. */
export function isBankKey(name: string): boolean {
  const items = [...BANK.flatMap(({ facts }) => facts), ...DECKS.flatMap(({ cards }) => cards)];
  return items.some(({ key }) => key === name);
}

/**
 * A dealer that never gives a question with a withdrawn key. It draws again instead of removing
 * facts from the bank, so that a seeded deal changes only where it must.
 */
export function withoutKeys(withdrawn: ReadonlySet<string>, deal: Dealer): Dealer {
  return (request, random) => {
    let { used } = request;
    for (let draws = 0; draws < MOST_DRAWS; draws++) {
      const question = deal({ ...request, used }, random);
      const barred = question?.keys.filter((key) => withdrawn.has(key)) ?? [];
      if (barred.length === 0) return question;
      used = [...used, ...barred];
    }
    return null;
  };
}
