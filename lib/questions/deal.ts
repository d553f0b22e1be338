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
import { drawn, NEAREST } from "./draw";
import { dealTechnical } from "./technical";

export const dealQuestion: Dealer = (request, random) => {
  const { kind, categories, ofFour, used } = request;
  const technical = kind === "choice" && ofFour && dealTechnical(categories, ofFour, used, random);
  return technical || dealGeneral(request, random);
};

/** Deals from the facts. It repeats one only when the others make no question, oldest first. */
function dealGeneral(request: QuestionRequest, random: Random): Question | null {
  const { kind, categories, ofFour, used } = request;
  const tables = BANK.filter(
    (table) => table[kind] && (categories.length === 0 || categories.includes(table.category)),
  );
  const lastUse = new Map(used.map((key, index) => [key, index]));
  const recent = new Set((ofFour ? used : used.slice(-1)).map((key) => key.split(":")[0]));
  const wasAsked = ({ id }: FactSet): boolean => recent.has(id);
  const turns = [tables.filter((table) => !wasAsked(table)), tables.filter(wasAsked)];
  const attempts = attemptsAt(request);

  for (const horizon of horizons(tables, lastUse)) {
    const isFresh = ({ key }: Fact): boolean => (lastUse.get(key) ?? -1) <= horizon;
    for (const attempt of attempts) {
      for (const turn of turns) {
        const question = dealFrom(turn, isFresh, attempt, random);
        if (question) return question;
      }
    }
  }
  return null;
}

/** Whoever has had every question of a difficulty gets one of another before an old one. */
function attemptsAt(request: QuestionRequest): QuestionRequest[] {
  const { easy, ofFour } = request;
  if (ofFour) return NEAREST[ofFour].map((to) => ({ ...request, ofFour: to, easy: to === "easy" }));
  return easy ? [request, { ...request, easy: false }] : [request];
}

/** How far into the match to forget: nothing, then the oldest fact, the oldest two, four, all. */
function* horizons(tables: readonly FactSet[], lastUse: Map<string, number>): Generator<number> {
  yield -1;
  const uses = tables.flatMap(({ facts }) => facts.flatMap(({ key }) => lastUse.get(key) ?? []));
  uses.sort((a, b) => a - b);
  for (let count = 1; count < 2 * uses.length; count *= 2) yield uses[count - 1] ?? Infinity;
}

/** Only fans can reason about league tables, so a mixed match has half as many of them. */
function categoryWeight(category: Category): number {
  return category === "sport" ? 1 : 2;
}

function dealFrom(
  tables: readonly FactSet[],
  isFresh: (fact: Fact) => boolean,
  request: QuestionRequest,
  random: Random,
): Question | null {
  const { easy, kind } = request;
  const suits = (table: FactSet): boolean =>
    !easy || (table.easy && !(kind === "number" && table.number?.hard));
  for (const category of drawn(CATEGORIES, categoryWeight, random)) {
    const own = tables.filter((table) => table.category === category && suits(table));
    // A measure of few facts comes up less, or every match would have the same ones.
    for (const table of drawn(own, ({ facts }) => Math.sqrt(facts.length), random)) {
      const facts = table.facts.filter((fact) => (fact.fame === 1 || !easy) && isFresh(fact));
      const question = ask(table, facts, request, random);
      if (question) return question;
    }
  }
  return null;
}
