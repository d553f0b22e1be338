import { fits, guessRoles, linedUp, sampleOf } from "./guess";
import { headerRoles, cardSides } from "./header";
import { textsOf, TITLE_ROWS, widthOf, type Row } from "./row";
import { splitRows } from "./split";

const SEPARATORS = ["\t", ";", ",", "|"];

type Dialect = {
  separator: string;
  hasHeader: boolean;
  /** How many of the sample's rows read as questions, where there is no header. */
  questions: number;
};

/**
 * The separator under which the text makes most sense as questions. Counting separators would
 * choose the comma in a file with semicolons and decimal commas.
 */
export function likeliestDialect(sample: string): Dialect | null {
  const declared = /^"?sep=(.)/i.exec(sample)?.[1];
  const tried = [...new Set([...(declared ? [declared] : []), ...SEPARATORS])].map((separator) => {
    const rows = firstRows(sample, separator);
    const header = rows.find((row, place) => headerRoles(row) ?? (!place && cardSides(row)));
    const questions = header ? 0 : questionsIn(rows);
    // Words between commas in a header of semicolons do not make a header of commas.
    const named = header && 1000 + (headerRoles(header)?.filter(Boolean).length ?? 0);
    // Cards with tabs may have a comma and a number in a few rows, which must not outweigh the tabs.
    const merit = named ?? questions + regularRows(rows) * (separator === "," ? 0.5 : 1);
    return { separator, hasHeader: header !== undefined, questions, merit };
  });
  const best = tried.reduce((one, other) => (other.merit > one.merit ? other : one));
  return best.merit > 0 ? best : null;
}

function firstRows(sample: string, separator: string): Row[] {
  const rows: Row[] = [];
  for (const row of splitRows(sample, separator)) if (rows.push(row) === TITLE_ROWS) break;
  return rows;
}

function questionsIn(rows: Row[]): number {
  const sample = sampleOf(linedUp(rows));
  const roles = guessRoles(sample, Array.from({ length: widthOf(sample) }));
  const count = sample.filter((row) => fits(row, roles)).length;
  return count * 2 >= sample.length ? count : 0;
}

/** How many rows have the usual number of cells, and more than one. None, unless most rows do. */
function regularRows(rows: Row[]): number {
  const widths = rows.filter((row) => textsOf(row).length > 1).map(({ cells }) => cells.length);
  const usual = widths.toSorted((one, other) => one - other)[widths.length >> 1];
  const count = widths.filter((width) => width === usual).length;
  return count > rows.length / 2 ? count : 0;
}
