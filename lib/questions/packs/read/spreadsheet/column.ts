import type { Locale } from "../../../../games/game";
import type { PackNumber } from "../../../../games/questions/number";
import { marginAround, MARKS, type Mark } from "../amount";
import { truthChoice, withoutGaps } from "../answer";
import { problem, type Outcome, type Reading, type Way } from "../finding";
import type { ChoiceEntry, Entry, NumberEntry } from "./entry";
import { mostly } from "./row";

export type Column = { outcomeOf(entry: Entry): Outcome; countsFromZero: boolean };

/** For each way of reading an answer, how many rows can be read only in that way. */
type Votes = Map<Way, number>;

/**
 * Settles each unclear row by the clear ones, if they all agree. `said` is the way that the header
 * names.
 */
export function settleColumn(entries: Entry[], said: Way | undefined, locale: Locale): Column {
  const choices = entries.filter((entry) => "namings" in entry);
  const countsFromZero = startsAtZero(choices, said);
  const isOpen = said === "from-zero" && !countsFromZero && namedOnly(choices, "position") === 0;
  if (!isOpen)
    for (const { namings } of choices) namings.delete(countsFromZero ? "position" : "from-zero");
  const way = isOpen ? undefined : said === "from-zero" && !countsFromZero ? "position" : said;

  const votes: Votes = new Map();
  for (const shown of entries.flatMap(waysShownBy)) votes.set(shown, (votes.get(shown) ?? 0) + 1);
  const isUnmarked = choices.every(({ answer }) => answer === "");
  const lacksAnswer = optionsLackAnswer(choices);
  const isWritten = mostlyWritten(entries);
  const spoken = entries.flatMap((entry) => ("truth" in entry && entry.truth.locale) || [])[0];
  return {
    countsFromZero,
    outcomeOf(entry) {
      if ("outcome" in entry) return entry.outcome;
      if ("amount" in entry) return numberOutcome(entry, votes);
      if ("truth" in entry && isWritten && entry.answer.length < 3)
        return problem("written-answer", entry.answer);
      if ("truth" in entry)
        return { draft: { ...entry.common, ...truthChoice(entry.truth, spoken ?? locale) } };
      if (entry.answer === "") return unanswered(entry, isUnmarked);
      if (lacksAnswer) return answerAsExtraOption(entry);
      if (entry.namings.size === 0) return problem("not-an-option", entry.answer);
      return choiceOutcome(entry, votes, way);
    },
  };
}

/** Whether the answers count from 0. A single `0` may be a slip, and must not shift all the others. */
function startsAtZero(choices: ChoiceEntry[], said: Way | undefined): boolean {
  const least = said === "from-zero" ? 1 : Math.max(2, choices.length / 10);
  return namedOnly(choices, "position") === 0 && namedOnly(choices, "from-zero") >= least;
}

function namedOnly(choices: ChoiceEntry[], way: Way): number {
  return choices.filter(({ namings }) => namings.size === 1 && namings.has(way)).length;
}

/** Among answers such as `Au` and `Pb`, `F` is not false and `Si` is not yes. */
function mostlyWritten(entries: Entry[]): boolean {
  const isWritten = (entry: Entry): boolean =>
    "outcome" in entry &&
    "problem" in entry.outcome &&
    entry.outcome.problem.cause === "written-answer";
  return mostly(entries, isWritten);
}

/** Whether the options seem to be only the wrong ones. An answer of `2` may then not be a place. */
function optionsLackAnswer(choices: ChoiceEntry[]): boolean {
  const unnamed = choices.filter(
    ({ answer, namings, slots }) =>
      namings.size === 0 &&
      (answer.length > 1 || (/[1-9]/.test(answer) && slots.every((slot) => /^\d*$/.test(slot)))),
  );
  return (
    unnamed.length * 2 > choices.length && choices.every(({ namings }) => !namings.has("text"))
  );
}

function waysShownBy(entry: Entry): Way[] {
  if ("namings" in entry) return entry.namings.size === 1 ? [...entry.namings.keys()] : [];
  return "amount" in entry ? [entry.amount, entry.margin].flatMap((each) => each?.shows ?? []) : [];
}

function choiceOutcome(entry: ChoiceEntry, votes: Votes, said: Way | undefined): Outcome {
  const { answer, slots, namings } = entry;
  const readings = readingsOf(entry);
  const unsure = { ...problem("unsure-answer", answer), readings };
  const stated = readings.find(({ way }) => way === said);
  const isContradicted = said && !votes.has(said) && readings.some(({ way }) => votes.has(way));
  if (stated)
    return isContradicted ? (agreed(readings, new Map()) ?? unsure) : { draft: stated.draft };
  // In a column of texts, `2` among the options 3, 5 and 7 is more likely a slip than the second.
  const shape = /^\d/.test(answer) ? /^\W?\d/ : /^\p{L}$/u;
  const counted = Math.max(...readings.map(({ way }) => votes.get(way) ?? 0));
  const isSlip = (votes.get("text") ?? 0) >= counted && slots.some((slot) => shape.test(slot));
  return (!isSlip || namings.has("text") ? agreed(readings, votes) : null) ?? unsure;
}

function readingsOf({ common, slots, namings }: ChoiceEntry): Reading[] {
  return [...namings].map(([way, places]) => ({
    way,
    draft: { ...common, ...withoutGaps(slots, places) },
  }));
}

function unanswered({ common, slots }: ChoiceEntry, isUnmarked: boolean): Outcome {
  const draft = { ...common, options: slots.filter(Boolean), correct: [0] };
  return { ...problem("no-answer"), readings: isUnmarked ? [{ way: "first-option", draft }] : [] };
}

function answerAsExtraOption(entry: ChoiceEntry): Outcome {
  const { common, answer, slots, namings } = entry;
  const draft = { ...common, options: [answer, ...slots.filter(Boolean)], correct: [0] };
  const readings: Reading[] = [{ way: "extra-option", draft }, ...readingsOf(entry)];
  return { ...problem(namings.size > 0 ? "unsure-answer" : "not-an-option", answer), readings };
}

function numberOutcome(entry: NumberEntry, votes: Votes): Outcome {
  const readings = MARKS.map((way) => ({ way, draft: numberDraft(entry, way) }));
  return agreed(readings, votes) ?? { ...problem("unsure-number", entry.answer), readings };
}

function numberDraft({ common, amount, margin }: NumberEntry, mark: Mark): PackNumber {
  const { values, unit } = amount;
  return {
    ...common,
    value: values[mark],
    unit,
    margin: margin && marginAround(amount, margin, mark),
  };
}

/** The question that all the readings agree on, or else all those that other rows have voted for. */
function agreed(readings: Reading[], votes: Votes): Outcome | null {
  for (const among of [readings, readings.filter(({ way }) => votes.has(way))]) {
    const [first, ...others] = among.map(({ draft }) => draft);
    if (first && others.every((other) => JSON.stringify(other) === JSON.stringify(first)))
      return { draft: first };
  }
  return null;
}
