import type { Locale } from "../../../../games/game";
import type { PackNumber } from "../../../../games/questions/number";
import { marginAround, MARKS, type Mark } from "../amount";
import { truthChoice, withoutGaps } from "../answer";
import { problem, type Outcome, type Reading, type Way } from "../finding";
import type { ChoiceEntry, Entry, NumberEntry, WrittenEntry } from "./entry";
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
  const isUnsettled = !countsFromZero && namedOnly(choices, "position") === 0;
  // A lone `0` may be a slip, or the only sign that every answer counts from 0.
  const isDoubtful =
    isUnsettled &&
    !said &&
    namedOnly(choices, "from-zero") > 0 &&
    choices.some(({ namings }) => namings.has("position"));
  const isOpen = isDoubtful || (isUnsettled && said === "from-zero");
  if (!isOpen)
    for (const { namings } of choices) namings.delete(countsFromZero ? "position" : "from-zero");
  const way = isOpen ? undefined : said === "from-zero" && !countsFromZero ? "position" : said;

  const votes: Votes = new Map();
  for (const shown of entries.flatMap(waysShownBy)) votes.set(shown, (votes.get(shown) ?? 0) + 1);
  if (isDoubtful) votes.delete("from-zero");
  const isUnmarked = choices.every(({ answer }) => answer === "");
  // Among answers such as `Au` and `Pb`, `F` is not false and `Si` is not yes.
  const isWritten = mostly(entries, (entry) => "accepted" in entry);
  const isLettered = choices.length > 0 || mostly(entries, isLetter);
  const spoken = entries.flatMap((entry) => ("truth" in entry && entry.truth.locale) || [])[0];
  return {
    countsFromZero,
    outcomeOf(entry) {
      if ("outcome" in entry) return entry.outcome;
      if ("amount" in entry) return numberOutcome(entry, votes);
      if ("accepted" in entry) return writtenOutcome(entry, isLettered);
      if ("truth" in entry && isWritten && entry.answer.length < 3)
        return { draft: { ...entry.common, accepted: [entry.answer] } };
      if ("truth" in entry)
        return { draft: { ...entry.common, ...truthChoice(entry.truth, spoken ?? locale) } };
      if (entry.answer === "") return unanswered(entry, isUnmarked);
      if (entry.namings.size === 0) return problem("not-an-option", entry.answer);
      if (isDoubtful && namedOnly([entry], "from-zero") > 0)
        return { ...problem("unsure-answer", entry.answer), readings: readingsOf(entry) };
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

function isLetter(entry: Entry): boolean {
  return "accepted" in entry && /^[a-f](?:[ ,;]+[a-f])*\)?$/i.test(entry.accepted.join());
}

/** Where other answers name options, a letter is more likely to have lost its own than to be typed. */
function writtenOutcome(entry: WrittenEntry, isLettered: boolean): Outcome {
  const draft = { ...entry.common, accepted: entry.accepted };
  if (!isLettered || !isLetter(entry)) return { draft };
  return { ...problem("lone-letter", entry.accepted.join()), readings: [{ way: "typed", draft }] };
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
    if (first && others.every((other) => answerIn(other) === answerIn(first)))
      return { draft: first };
  }
  return null;
}

/** The part of a draft in which readings differ. The rest may hold a picture of many megabytes. */
function answerIn(draft: Reading["draft"]): string {
  return JSON.stringify(draft, ["options", "correct", "value", "margin"]);
}
