import { PACK_LIMITS } from "../../../../games/questions/pack-limits";
import type { ColumnRole } from "../../roles";
import { amountOf } from "../amount";
import { namingsOf, placesWhere, truthOf } from "../answer";
import { tickOf } from "./options";
import {
  continues,
  mostly,
  NUMBERING,
  SAMPLE_ROWS,
  textAt,
  textsOf,
  type Known,
  type Row,
} from "./row";
import { typeNamed } from "./types";

// The best guess at a table's roles. A person confirms it, so it need only be right most times.

const KAHOOT_SECONDS = /^(?:5|10|15|20|30|45|60|90|120|240)$/;

/** A longer text is compared with the options only as it is, since every column is tried. */
const LONGEST_NAMING = 100;

export function sampleOf(rows: Row[]): Row[] {
  return rows.filter((row) => textsOf(row).length > 1).slice(0, SAMPLE_ROWS);
}

/** Guesses the roles that are not `known`. With an answer key, no column need hold the answer. */
export function guessRoles(rows: Row[], known: Known, hasKey = false): ColumnRole[] {
  const roles = [...known];
  const textsIn = (column: number): string[] => rows.map((row) => textAt(row, column));
  const free = (): number[] =>
    placesWhere(roles, (role) => !role).filter((column) => textsIn(column).some(Boolean));
  const isWords = (column: number): boolean =>
    mostly(textsIn(column).filter(Boolean), (text) => !NUMBERING.test(text));
  const give = (role: ColumnRole, ...columns: number[]): void =>
    columns.forEach((column) => (roles[column] = role));
  const lacks = (...wanted: ColumnRole[]): boolean => !wanted.some((role) => roles.includes(role));

  if (lacks("question")) give("question", questionAmong(free(), textsIn));
  const question = roles.indexOf("question");
  const [label] = free().filter((column) => column < question && isWords(column));
  const isLast = !free().some((column) => column > question);
  if (label !== undefined && isLast && lacks("answer", "option")) give("answer", label);
  else if (label !== undefined) {
    const role = textsIn(label).every(typeNamed) ? "type" : "category";
    if (lacks(role)) give(role, label);
  }

  const after = free().filter((column) => column > question);
  const given = placesWhere(roles, (role) => role === "option" || role === "wrong");
  const answers = lacks("answer", "value")
    ? after
    : placesWhere(roles, (role) => role === "answer");
  const tried = answers.map((answer) => {
    const between = after.filter((column) => column < answer);
    const others = between.length > 0 ? between : after.filter((column) => column > answer);
    const last = others.length > 2 ? others.at(-1) : undefined;
    const isTimed = last !== undefined && textsIn(last).every((text) => KAHOOT_SECONDS.test(text));
    const timed = isTimed && others.some(isWords) && lacks("seconds") ? [last] : [];
    const options = given.length > 0 ? given : others.slice(0, others.length - timed.length);
    return {
      answer,
      options,
      timed,
      fits: rows.filter((row) => names(row, answer, options)).length,
    };
  });
  // A level or a counter further right may name an option by chance, and miss fewer rows.
  const enough = Math.max(rows.length / 2, ...tried.map(({ fits }) => fits * 0.8));
  const best = tried.find(({ fits }) => fits > 0 && fits >= enough);
  const [first, second] = after;
  const isTruth = (column = -1): boolean => mostly(textsIn(column), (text) => !!truthOf(text));

  const isOptionToARow =
    second !== undefined &&
    lacks("answer", "option") &&
    textsIn(second).every((text) => tickOf(text) !== undefined) &&
    rows.filter((_, place) => continues(rows, place, question)).length * 3 >= rows.length;

  if (hasKey && given.length === 0) give("option", ...after);
  else if (isOptionToARow) Object.assign(roles, { [first ?? 0]: "option", [second]: "answer" });
  else if (first !== undefined && isTruth(first) && !isTruth(second) && lacks("answer", "option"))
    give("answer", first);
  else if (best && !hasKey) {
    give("answer", best.answer);
    if (given.length === 0) give("seconds", ...best.timed);
    if (given.length === 0) give("option", ...best.options);
  } else if (given.length === 0 && lacks("options", "value")) {
    // Where nothing names an option, the right one is usually the first.
    if (first !== undefined && lacks("answer")) give("answer", first);
    const answer = roles.indexOf("answer");
    const isAlike = (column: number): boolean => isWords(column) === isWords(answer);
    const wrong = free().filter((column) => column > answer && isAlike(column));
    if (wrong.length > 1) give("wrong", ...wrong);
  }
  return Array.from(roles, (role) => role ?? "skip");
}

/** The first column that asks, or else the first that is about as long as any of the next few. */
function questionAmong(columns: number[], textsIn: (column: number) => string[]): number {
  const first = columns.slice(0, 4);
  const asking = first.find((column) => mostly(textsIn(column), (text) => /[?¿]|[:…]$/.test(text)));
  const lengths = first.map((column) => textsIn(column).join("").length);
  // Of a card's two sides, the first is asked, unless the second is too long to type.
  const isFirst = columns.length === 2 && !areHardToType(textsIn(first[1] ?? -1));
  const least = isFirst ? 0 : 0.6 * Math.max(...lengths);
  return asking ?? first[lengths.findIndex((length) => length >= least)] ?? 0;
}

export function areHardToType(texts: string[]): boolean {
  return mostly(texts, (text) => text.length > PACK_LIMITS.typed / 2);
}

/** Whether a row's cell in the column `answer` names one of its options. */
function names(row: Row, answer: number, options: number[]): boolean {
  if (options.length > PACK_LIMITS.options) return false;
  const slots = options.map((column) => textAt(row, column));
  const text = textAt(row, answer);
  if (text === "" || slots.filter(Boolean).length < 2) return false;
  return slots.includes(text) || (text.length <= LONGEST_NAMING && namingsOf(text, slots).size > 0);
}

/** Whether a row's answer is plainly one under these roles: an option's name, a truth or a number. */
export function fits(row: Row, roles: Readonly<Known>): boolean {
  const answer = roles.indexOf("answer");
  const options = placesWhere(roles, (role) => role === "option");
  if (options.some((column) => textAt(row, column))) return names(row, answer, options);
  return Boolean(truthOf(textAt(row, answer)) ?? amountOf(textAt(row, answer)));
}

/** Lines up rows that have different numbers of options, if the short ones end with their answer. */
export function linedUp(rows: Row[]): Row[] {
  const sample = sampleOf(rows);
  const width = Math.max(...sample.map(({ cells }) => cells.length));
  const isShort = (row: Row): boolean => !!row.isSplit && row.cells.length < width;
  const endsWithAnswer = (row: Row): boolean =>
    fits(row, ["question", ...row.cells.slice(2).map(() => "option" as const), "answer"]);
  const full = sample.filter((row) => !isShort(row));
  if (full.length === sample.length || !mostly(full, endsWithAnswer)) return rows;
  return rows.map((row) => {
    if (!isShort(row) || !endsWithAnswer(row)) return row;
    const cells = row.cells.slice(0, -1);
    cells[width - 1] = row.cells.at(-1);
    return { ...row, cells };
  });
}
