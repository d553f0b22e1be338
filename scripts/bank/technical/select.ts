import type { Instance } from "../../../lib/questions/template";
import { chance, STRATEGIES } from "./blind";
import type { Candidate } from "./candidates";

const FILLER_COST = 0.5;
const REPEAT_COST = 1.5;
const SAME_CASE_COST = 1;
/** How much a template gives up of its own balance to mend that of its topic. */
const TOPIC_WEIGHT = 0.25;

/** For each blind strategy, how many more of these questions it wins than luck would. */
function edges(instances: readonly Instance[]): number[] {
  return Object.values(STRATEGIES).map((strategy) =>
    instances.reduce((total, instance) => total + chance(strategy, instance) - 0.25, 0),
  );
}

function subject({ snippet, tables, values, options }: Instance): string {
  return JSON.stringify([snippet ?? options[0], tables, values]);
}

/** The cases of a template differ in the words of their explanation. */
function caseOf({ values = {} }: Instance): string {
  return JSON.stringify(Object.values(values).filter((value) => typeof value === "object"));
}

/**
 * Takes questions one at a time, each the one that leaves blind guessing nearest to luck, in this
 * template and among the `earlier` questions of its topic. No two ask the same thing.
 */
export function select(
  candidates: readonly Candidate[],
  count: number,
  earlier: readonly Instance[],
): Candidate[] {
  const inTopic = edges(earlier);
  const chosen: Candidate[] = [];
  let left = candidates.map((candidate) => {
    return { candidate, adds: edges([candidate.instance]), asks: subject(candidate.instance) };
  });
  while (chosen.length < count && left.length > 0) {
    const instances = chosen.map(({ instance }) => instance);
    const own = edges(instances);
    const cases = instances.map(caseOf);
    const costs = left.map(({ candidate: { instance, fillers }, adds }) => {
      const repeats = instances.filter(({ options }) => options[0] === instance.options[0]).length;
      const alike = cases.filter((each) => each === caseOf(instance)).length;
      return adds.reduce(
        (cost, add, at) => {
          const edge = (own[at] ?? 0) + add;
          return cost + edge ** 2 + TOPIC_WEIGHT * (edge + (inTopic[at] ?? 0)) ** 2;
        },
        FILLER_COST * fillers + REPEAT_COST * repeats ** 2 + SAME_CASE_COST * alike,
      );
    });
    const best = left[costs.indexOf(Math.min(...costs))];
    if (best) chosen.push(best.candidate);
    left = left.filter(({ asks }) => asks !== best?.asks);
  }
  return chosen;
}
