import type { ColumnRole } from "../../roles";
import { placesWhere } from "../answer";
import { areHardToType, fits, guessRoles, linedUp, sampleOf } from "./guess";
import { headerRoles, namedRoles, cardSides } from "./header";
import { splitKey, type Key } from "./key";
import { listed, separatorsFor, tickOf } from "./options";
import {
  continues,
  mostly,
  NUMBERING,
  SAMPLE_ROWS,
  textAt,
  textsOf,
  TITLE_ROWS,
  widthOf,
  type Known,
  type Row,
  type Table,
} from "./row";
import { typeNamed } from "./types";

/** How a table is to be read: where its header is, and what each column holds. */
export type Plan = {
  /** A title and instructions. */
  above: Row[];
  header?: Row;
  /** The header has too few known names to be one beyond doubt. */
  isHeaderGuessed: boolean;
  body: Row[];
  key?: Key;
  roles: ColumnRole[];
  sure: boolean;
  /** Its rows are cards, so that an answer such as `4` or `true` is typed like any other. */
  isCards: boolean;
};

/** The longest name that a column is likely to have. */
const LONGEST_NAME = 40;

/** Without a header, any more rows of one cell are more likely to be unfinished questions. */
const MOST_TITLES = 3;

/**
 * Plans a table. `headerLine` is the line that a person has said is its header, or 0 for none.
 * `sheetKey` is an answer key on another sheet.
 */
export function planOf(table: Table, headerLine?: number, sheetKey?: Key): Plan {
  const { rows, key = sheetKey } = table.cards ? { rows: table.rows } : splitKey(table.rows);
  const hasKey = key !== undefined;
  const top = table.cards ? 0 : titleRows(rows);
  const said = table.cards ? (headerLine ?? 0) : headerLine;
  const found =
    said === undefined ? namedHeader(rows, top) : rows.findIndex(({ line }) => line === said);
  const at = found < 0 && said === undefined && isLikeHeader(rows.slice(top), hasKey) ? top : found;
  const header = rows[at];
  const above = rows.slice(0, header ? at : Math.min(top, MOST_TITLES));
  const body = header ? rows.slice(at + 1) : linedUp(rows.slice(above.length));
  const sample = sampleOf(body);

  const sides = header && cardSides(header);
  const named: Known = table.cards ?? (header ? namedRoles(header) : []);
  const width = Math.max(1, widthOf(header ? [header, ...body] : body));
  const known = Array.from({ length: width }, (_, column) => named[column]);
  if (sides && !areHardToType(sample.map((row) => textAt(row, sides.back))))
    Object.assign(known, { [sides.front]: "question", [sides.back]: "answer" });
  if (header) readFromRows(known, header, body);
  const doubted = header ? doubtedRoles(known, sample, body.slice(0, SAMPLE_ROWS)) : null;
  const sure = !doubted && isSettled(known, sample, hasKey) && (found >= 0 || !!table.cards);
  const roles = sure
    ? known.map((role) => role ?? "skip")
    : guessRoles(sample, doubted ?? known, hasKey);
  const isWords = (row: Row): boolean => !fits(row, roles);
  return {
    isHeaderGuessed: found < 0 && at >= 0,
    isCards: !!sides || !!table.cards || (!header && width === 2 && mostly(sample, isWords)),
    ...{ above, header, body, key, roles, sure },
  };
}

/** How many rows at the top are titles, each of one cell. */
function titleRows(rows: Row[]): number {
  const first = rows.findIndex((row) => textsOf(row).length > 1 || /\?/.test(textsOf(row).join()));
  return Math.max(0, first);
}

function namedHeader(rows: Row[], top: number): number {
  return rows
    .slice(0, TITLE_ROWS)
    .findIndex((row, place) => headerRoles(row) ?? (place === top && cardSides(row)));
}

/** Whether the first row names the question's column or all of them, or is short words that fit no guess. */
function isLikeHeader([first, ...rest]: Row[], hasKey: boolean): boolean {
  if (!first || rest.length === 0) return false;
  const isName = (text: string): boolean => text.length <= LONGEST_NAME && !/[?¿]/.test(text);
  if (!textsOf(first).every(isName)) return false;
  const named = namedRoles(first).filter(Boolean);
  if (named.includes("question") || named.length === textsOf(first).length) return true;
  const sample = sampleOf(linedUp(rest));
  const roles = guessRoles(sample, Array.from({ length: widthOf(sample) }), hasKey);
  return !fits(first, roles) && mostly(sample, (row) => fits(row, roles));
}

/** Sets the roles that the cells show beyond doubt, whatever the header says. */
function readFromRows(known: Known, header: Row, body: Row[]): void {
  const filled = (column: number): string[] =>
    body.map((row) => textAt(row, column)).filter(Boolean);
  // A column called "Type" may hold topics or levels.
  const named = known.indexOf("type");
  if (named >= 0 && filled(named).length > 0 && !filled(named).some(typeNamed))
    known[named] = "skip";
  // Blooket marks a typed answer in a column that has no name.
  const unnamed = known.findIndex((_, column) => {
    const texts = textAt(header, column) ? [] : filled(column);
    return texts.length > 0 && texts.every((text) => typeNamed(text) === "open");
  });
  if (unnamed >= 0 && !known.includes("type")) known[unnamed] = "type";
  // With one option to a row, a column called "Answers" holds one, and the next has its tick.
  const [list, question] = [known.indexOf("options"), known.indexOf("question")];
  const isTick = (text: string): boolean => tickOf(text) !== undefined;
  const listing = body.filter(
    (row, place) => textAt(row, list) && continues(body, place, question),
  );
  const isTicked = list >= 0 && filled(known.indexOf("answer")).every(isTick);
  if (listing.length * (isTicked ? 3 : 2) >= Math.max(1, filled(list).length))
    known[list] = "option";
}

/** Other roles to guess from, if the rows speak against the header. */
function doubtedRoles(known: Known, sample: Row[], first: Row[]): Known | null {
  const question = known.indexOf("question");
  const answer = known.indexOf("answer");
  const list = known.indexOf("options");
  const options = placesWhere(known, (role) => role === "option");
  const isFree = (column: number): boolean =>
    !known[column] && mostly(sample, (row) => textAt(row, column) !== "");
  const changed = (roles: Record<number, ColumnRole | undefined>): Known =>
    Object.assign([...known], roles);

  // "Question" is over the questions' numbers.
  const isNumbers = mostly(sample, (row) => NUMBERING.test(textAt(row, question)));
  if (isNumbers && isFree(question + 1)) return changed({ [question]: "skip" });
  // "Options" is merged over several columns.
  if (list >= 0 && list + 1 < answer && isFree(list + 1)) return changed({ [list]: undefined });
  // Answers with no question beside them are the options of the one above.
  const loose = first.filter((row) => textAt(row, answer) && !textAt(row, question));
  const isAlone = question >= 0 && list < 0 && !known.some(isOption);
  if (isAlone && loose.length > 1 && loose.length * 3 >= first.length)
    return changed({ [answer]: "option" });
  // "Answer" holds the answer, and "Solution" how to reach it.
  const isOne = (row: Row): boolean => listed(textAt(row, list), separatorsFor([])).length < 2;
  const isAsked = !known.includes("type") && sample.length > 0;
  if (list >= 0 && answer >= 0 && isAsked && sample.every(isOne))
    return changed({
      [list]: "answer",
      [answer]: known.includes("explanation") ? "skip" : "explanation",
    });
  // An option's name is misspelt: it is among the others, or more answers name an option with it.
  const naming = (roles: Known): number =>
    roles.includes("option") ? sample.filter((row) => fits(row, roles)).length : 0;
  for (let column = question + 1; column < answer; column++) {
    const beside = [known[column - 1], known[column + 1]].filter(isOption);
    if (beside.length === 0 || !isFree(column)) continue;
    const roles = known.map((role, each) => (each === column || isOption(role) ? "option" : role));
    if (beside.length === 2 || naming(roles) > naming(known)) return roles;
  }
  // The options are only the wrong ones.
  const answered = sample.filter((row) => textAt(row, answer) && textAt(row, options[0]));
  const isApart = (row: Row): boolean => !fits(row, known) && !/^\p{L}$/u.test(textAt(row, answer));
  const isOneOfMany = options.length > 1 && known.lastIndexOf("answer") === answer;
  if (isOneOfMany && !known.includes("type") && answered.length > 1 && mostly(answered, isApart))
    return known.map((role) => (role === "option" ? "wrong" : role));
  return null;
}

function isOption(role: ColumnRole | undefined): boolean {
  return role === "option" || role === "wrong";
}

/** Whether the question is named, and no column of unknown meaning could be its answer or options. */
function isSettled(known: Known, sample: Row[], hasKey: boolean): boolean {
  const has = (...roles: ColumnRole[]): boolean => roles.some((role) => known.includes(role));
  const hasUnknown = known.some(
    (role, column) =>
      !role &&
      column > known.indexOf("question") &&
      mostly(sample, (row) => textAt(row, column) !== ""),
  );
  const isWhole = has("option", "options", "wrong") && (hasKey || has("answer"));
  return has("question") && (isWhole || !hasUnknown);
}
