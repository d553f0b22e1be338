import type { Instance } from "../../../lib/questions/template";

/** Rates an option without understanding the question. A guesser takes the best rated. */
type Strategy = (option: string, instance: Instance) => number;

function kindOf(option: string): string {
  if (/^-?[\d.]+$/.test(option)) return option.startsWith("-") ? "negative" : "number";
  if (/^(?:undefined|null|NULL|NaN|\w+Error)$/.test(option)) return "nothing";
  return /^["[{]/.exec(option)?.[0] ?? "word";
}

function likeness(a: string, b: string): number {
  const same = [...a].filter((letter, at) => letter === b[at]).length;
  const sameFromEnd = [...a].filter((letter, at) => letter === b[b.length - a.length + at]).length;
  return (same + sameFromEnd) / Math.max(a.length, b.length);
}

function sum(values: number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

/** Its place among the options, by value if they are numbers and otherwise by the alphabet. */
function rank(option: string, { options }: Instance): number {
  const numeric = options.every((each) => !Number.isNaN(Number(each)));
  return options.filter((each) => (numeric ? Number(each) < Number(option) : each < option)).length;
}

const central: Strategy = (option, { options }) =>
  sum(options.map((each) => likeness(option, each)));

const quoted: Strategy = (option, { snippet, tables }) =>
  Number(`${snippet} ${tables?.map(({ rows }) => rows)}`.includes(option.replaceAll('"', "")));

export const STRATEGIES: Record<string, Strategy> = {
  longest: (option) => option.length,
  shortest: (option) => -option.length,
  greatest: rank,
  least: (option, instance) => -rank(option, instance),
  median: (option, instance) => -Math.abs(rank(option, instance) - 1.5),
  "nearest the mean": (option, { options }) =>
    -Math.abs(Number(option) - sum(options.map(Number)) / 4) || 0,
  "most like the others": central,
  "least like the others": (option, instance) => -central(option, instance),
  "odd type out": (option, { options }) =>
    -options.filter((each) => kindOf(each) === kindOf(option)).length,
  "seen in the code": quoted,
  "not seen in the code": (option, instance) => -quoted(option, instance),
};

/** The chance that a strategy finds the right option, drawing lots among those it rates alike. */
export function chance(strategy: Strategy, instance: Instance): number {
  const ratings = instance.options.map((option) => strategy(option, instance));
  const best = ratings.map((rating) => rating > Math.max(...ratings) - 1e-9);
  return best[0] ? 1 / best.filter(Boolean).length : 0;
}
