import { guessLayout } from "./guess";
import { headerLayout } from "./header";
import { textsOf, type Row } from "./row";
import { splitRows } from "./split";

const SEPARATORS = ["\t", ";", ",", "|"];
const SAMPLE_ROWS = 120;

export type Dialect = {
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
    const header = rows.find((row) => headerLayout(row));
    const questions = header ? 0 : (guessLayout(rows)?.fits ?? 0);
    const isRegular = regular(rows, separator === "," ? 3 : 2);
    // Words between commas in a header of semicolons do not make a header of commas.
    const merit = header ? 1000 + (headerLayout(header)?.named ?? 0) : questions + isRegular / 2;
    return { separator, hasHeader: header !== undefined, questions, merit };
  });
  const best = tried.reduce((one, other) => (other.merit > one.merit ? other : one));
  return best.merit > 0 ? best : null;
}

function firstRows(sample: string, separator: string): Row[] {
  const rows: Row[] = [];
  for (const row of splitRows(sample, separator)) if (rows.push(row) === SAMPLE_ROWS) break;
  return rows;
}

/** 1 where most rows have the same number of cells, and enough of them; otherwise 0. */
function regular(rows: Row[], least: number): number {
  const widths = rows
    .filter((row) => textsOf(row).length >= least)
    .map(({ cells }) => cells.length);
  const usual = widths.toSorted((one, other) => one - other)[widths.length >> 1];
  return Number(widths.filter((width) => width === usual).length > rows.length / 2);
}
