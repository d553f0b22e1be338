import type { PackedBase } from "../../../../games/questions/kind";
import { PACK_LIMITS } from "../../../../games/questions/pack-limits";
import { amountOf, exactly, isUnsure, type Amount } from "../amount";
import {
  namingsOf,
  placesWhere,
  sequencesOf,
  truthOf,
  withoutGaps,
  type Namings,
  type Truth,
} from "../answer";
import { problem, type Flaw, type Outcome } from "../finding";
import type { Fields } from "./fields";
import type { Layout } from "./header";
import { listed, partsOf, tickOf } from "./options";
import { textAt, type Cell, type Row } from "./row";

export type ChoiceEntry = {
  common: PackedBase & { all?: true };
  answer: string;
  slots: string[];
  namings: Namings;
};
export type NumberEntry = { common: PackedBase; answer: string; amount: Amount; margin?: Amount };
export type WrittenEntry = { common: PackedBase; accepted: string[] };

/** A row as far as it can be read alone. The rest of its column may have to settle it. */
export type Entry =
  | { outcome: Outcome }
  | { common: PackedBase; answer: string; truth: Truth }
  | ChoiceEntry
  | NumberEntry
  | WrittenEntry;

const STARRED = /^(?:\*[^*]+|[^*]+\*)$/;
const PLUS_OR_MINUS = /±|\+\/?-/;
const PLAIN_NUMBER = /^-?(?:0|[1-9]\d*)(?:[.,]\d+)?$/;
const PLAIN_WORDS = /^[\p{L}\p{M}\d .'’-]+$/u;

/** Reads a question as its type says, or else as its cells suggest. */
export function entryOf(fields: Fields, layout: Layout): Entry {
  const { row, common, type, options, wrong, answers, flaw } = fields;
  if (flaw) return { outcome: { problem: flaw } };
  if (common.text === "") return refused("no-text");
  if (options.length + wrong.length > 4 * PACK_LIMITS.options)
    return refused("many-options", String(PACK_LIMITS.options));
  const value = row.cells[layout.columns.value[0] ?? -1];
  const cell = [...answers, value].find((each) => each?.text);
  const items = options.filter(Boolean);

  if (type === "unplayable") return refused("unplayable-type", textAt(row, layout.columns.type[0]));
  if (type === "order") return { outcome: orderOutcome(fields, layout) };
  if (type === "poll") {
    const all = items.length > 0 ? items : [...answers.map(({ text }) => text), ...wrong];
    return { outcome: { draft: { ...common, options: all.filter(Boolean), poll: true } } };
  }
  if (type === "number") {
    const given = cell ?? (items.length === 1 ? { text: items.join() } : undefined);
    return given ? numberEntry(common, given, row, layout) : refused("no-answer");
  }
  if (type === "typed" || type === "exact" || type === "open") {
    const accepted = spellingsOf(fields, cell);
    const [text = ""] = accepted;
    if (!text) return refused(type === "open" ? "essay" : "no-answer");
    if (type === "open" && accepted.length === 1 && PLAIN_NUMBER.test(text)) {
      const entry = numberEntry(common, { text }, row, layout);
      // A number that was to be typed is no estimate: 45 is not nearly 6 times 7.
      return "amount" in entry ? { ...entry, margin: entry.margin ?? exactly(0) } : entry;
    }
    return {
      outcome: { draft: { ...common, accepted, ...(type === "exact" && { exact: true }) } },
    };
  }

  if (items.length > 0 || wrong.some(Boolean)) return choiceEntry(fields);
  if (!cell) return refused("no-answer");
  const truth = truthOf(cell.text);
  if (truth) return { common, answer: cell.text, truth };
  if (type === "truth") return refused("not-a-truth", cell.text);
  if (type) return refused("few-options");
  const [written = ""] = cell.text.split(PLUS_OR_MINUS, 1);
  // Zeros in front, as in "007" or "0101", would be lost from a number.
  const isCode = /^0\d+$/.test(written);
  return cell === value || (!isCode && (cell.amount ?? amountOf(written)))
    ? numberEntry(common, cell, row, layout)
    : { common, accepted: spellingsOf(fields, cell) };
}

function choiceEntry({ common: shared, type, options, wrong, answers }: Fields): Entry {
  const common = type === "select" ? { ...shared, all: true as const } : shared;
  const right = answers.map(({ text }) => text).filter(Boolean);
  const marked = (slots: string[], places: number[]): Entry => ({
    outcome: { draft: { ...common, ...withoutGaps(slots, places) } },
  });
  if (!options.some(Boolean)) {
    const [only] = right;
    const several = type === "select" && only && right.length === 1;
    const rightOnes = several ? listed(only, [/\n+/, "|", ";"]) : right;
    return marked([...rightOnes, ...wrong], [...rightOnes.keys()]);
  }
  const slots = [...options, ...wrong];
  const ticks = answers.map(({ text }) => tickOf(text));
  if (ticks.length > 1 && ticks.length === options.length && !ticks.includes(undefined))
    return marked(slots, placesWhere(ticks, Boolean));
  const answer = right.join("|");
  const starred = answer ? [] : placesWhere(slots, (slot) => STARRED.test(slot));
  if (starred.length === 1 || (starred.length > 1 && type === "select")) {
    const plain = slots.map((slot, place) =>
      starred.includes(place) ? slot.replace(/^\*|\*$/, "") : slot,
    );
    return marked(plain, starred);
  }
  return { common, answer, slots, namings: namingsOf(answer, slots) };
}

/**
 * The spellings of a typed answer. Wayground and Blooket keep them in the options' columns, where
 * an answer such as `1` may point at them.
 */
function spellingsOf({ options, answers }: Fields, cell: Cell | undefined): string[] {
  const given = answers.map(({ text }) => text).filter(Boolean);
  const [answer = cell?.text ?? ""] = given;
  const named = options.some(Boolean) ? [...namingsOf(answer, options).values()][0] : undefined;
  if (named) return options.filter((_, place) => named.includes(place));
  const isWords = (parts: string[] | null): string[] | null =>
    parts?.every((part) => PLAIN_WORDS.test(part) && /\p{L}/u.test(part)) ? parts : null;
  const split = (text: string): string[] =>
    partsOf(text, /\||\n+/) ?? isWords(partsOf(text, /;| \/ /)) ?? [text];
  return [...(given.length > 0 ? given : [answer]).flatMap(split), ...options].filter(Boolean);
}

/** The options are in the right order, unless the answer puts them in another. */
function orderOutcome({ common, options, wrong, answers }: Fields, { way: said }: Layout): Outcome {
  const given = answers.map(({ text }) => text).filter(Boolean);
  const answer = given.join("|");
  if (!options.some(Boolean)) {
    const cells = [...given, ...wrong].filter(Boolean);
    const order = cells.length > 1 ? cells : listed(answer, [/\n+/, "|", ";", /→|-?>/, ", ", ","]);
    return { draft: { ...common, order } };
  }
  if (!answer) return { draft: { ...common, order: options.filter(Boolean) } };
  const readings = Array.from(sequencesOf(answer, options), ([way, places]) => ({
    way,
    draft: { ...common, order: places.map((place) => options[place] ?? "") },
  }));
  const [first] = readings;
  if (!first) return problem("not-an-order", answer);
  const isAgreed = readings.every(({ draft }) => `${draft.order}` === `${first.draft.order}`);
  const settled = isAgreed ? first : readings.find(({ way }) => way === said);
  return settled ? { draft: settled.draft } : { ...problem("unsure-answer", answer), readings };
}

function numberEntry(common: PackedBase, cell: Cell, row: Row, layout: Layout): Entry {
  const { columns, roles } = layout;
  if (hasLostDigits(row, row.cells.indexOf(cell) + 1, roles)) return refused("split-cell");
  const [written = "", inline, more] = cell.text.split(PLUS_OR_MINUS, 3);
  const amount = cell.amount ?? amountOf(written);
  if (!amount || more !== undefined) return refused("written-answer", cell.text);

  const given: Cell = (inline ? { text: inline } : row.cells[columns.margin[0] ?? -1]) ?? {
    text: "",
  };
  const isNone = /^(?:n\/a|[-–—]|)$/i.test(given.text);
  const margin = isNone
    ? undefined
    : (given.amount ?? amountOf(given.text.replace(PLUS_OR_MINUS, "")));
  const isShare = margin?.unit === "%";
  const unit =
    textAt(row, columns.unit[0]) || (amount.unit ?? (isShare ? undefined : margin?.unit));
  if (margin === null || (margin?.unit && !isShare && ![unit, amount.unit].includes(margin.unit)))
    return refused("bad-margin", given.text);
  return {
    common,
    answer: isUnsure(amount) ? cell.text : given.text,
    amount: { ...amount, unit },
    margin,
  };
}

function refused(cause: Flaw["cause"], value?: string): Entry {
  return { outcome: problem(cause, value) };
}

/** Whether the end of an unquoted `3,14` or `8,849` fell into a column that should hold words. */
function hasLostDigits({ cells }: Row, next: number, roles: Layout["roles"]): boolean {
  const { text = "", afterDigit = false } = cells[next] ?? {};
  if (!afterDigit || !/^\d+$/.test(text)) return false;
  const role = roles[next];
  return role === "unit" || role === "explanation" || (role === "category" && text.length === 3);
}
