import type { PackProblemTexts } from "../../../i18n/pack-problems";
import type { PackQuestion } from "../question";

export type Way = keyof PackProblemTexts["ways"];

/** `value` is what its message quotes. */
export type Flaw = { cause: keyof PackProblemTexts["causes"]; value?: string };

export type Reading = { way: Way; draft: PackQuestion };

/** A draft has a question's shape, but is yet to be tidied and checked. */
export type Outcome =
  | { draft: PackQuestion; notes?: Flaw[] }
  | { problem: Flaw; readings?: Reading[] }
  | { note: Flaw }
  | { title: string };

/** What a reader made of one place in the file. `source` is what was there. */
export type Finding = Outcome & { line: number; sheet?: string; source?: string };

export function problem(cause: Flaw["cause"], value?: string): { problem: Flaw } {
  return { problem: { cause, value } };
}

/** Thrown, as it ends the whole reading from any depth. */
export class PastLimit extends Error {
  constructor(readonly limit: keyof PackProblemTexts["limits"]) {
    super(`Past the limit on ${limit}`);
  }
}

/** The work on a table goes by its cells, and a small file can stand for very many. */
export const MOST_CELLS = 150_000;

/** The size of a sheet in Excel. */
export const GRID = { rows: 1_048_576, columns: 16_384 };
