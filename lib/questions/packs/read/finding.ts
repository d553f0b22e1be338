import type { PackDraft, PreviewReply } from "../../../api/packs";
import type { Locale } from "../../../games/game";
import type { PackQuestion } from "../../../games/questions/kinds";
import { MB, PACK_LIMITS } from "../../../games/questions/pack-limits";
import { refuse, type Refused } from "../../../games/result";
import { packProblemMessages, type PackProblemTexts } from "../../../i18n/pack-problems";

/** One way to read an unclear answer, such as by its `position` or with a `decimal-comma`. */
export type Way = keyof PackProblemTexts["ways"];

/** The cause of a problem or a note. `value` is what its message quotes. */
export type Flaw = { cause: keyof PackProblemTexts["causes"]; value?: string };

export type Reading = { way: Way; draft: PackQuestion };

/**
 * What one place in a file turned out to be. A `draft` is a question that is not yet checked.
 * `understood` is as much as could be read of a question with a problem, for its maker to mend.
 * A draft from our own formats is `asWritten`: letters on its options stay, and the words "select
 * all" do not change its kind.
 */
export type Outcome =
  | { draft: PackQuestion; notes?: Flaw[]; asWritten?: boolean }
  | { problem: Flaw; readings?: Reading[]; understood?: PackDraft }
  | { note: Flaw }
  | { title: string };

/**
 * An outcome with its place in the file. `source` is the text that was there. A problem with a
 * `source` stands for one question, and one without is about the file or a sheet.
 */
export type Finding = Outcome & { line: number; sheet?: string; source?: string };

export type Opened = { format: PreviewReply["format"]; findings: Iterable<Finding> };

export function problem(cause: Flaw["cause"], value?: string): { problem: Flaw } {
  return { problem: { cause, value } };
}

type Limit = keyof PackProblemTexts["limits"];

/** The file is past a limit. This is thrown, since it ends the whole reading from any depth. */
export class PastLimit extends Error {
  constructor(
    readonly limit: Limit /** Its value, where that is not the usual one. */,
    readonly most?: number,
  ) {
    super(`Past the limit on ${limit}`);
  }
}

/** The time to read a table depends on its cells, and a small file can hold very many. */
export const MOST_CELLS = 150_000;

/** The time to read a tag grows with the number of tags that are open round it. */
export const MOST_DEPTH = 200;

/** A preview shows the first rows of every sheet. It also bounds the headers in one table. */
export const MOST_SHEETS = 200;

/** The size of a sheet in Excel. */
export const GRID = { rows: 1_048_576, columns: 16_384 };

const MOST: Record<Limit, number> = {
  fileBytes: PACK_LIMITS.fileBytes / MB,
  unpackedBytes: PACK_LIMITS.unpackedBytes / MB,
  savedBytes: PACK_LIMITS.savedBytes / MB,
  textBytes: PACK_LIMITS.unpackedBytes / MB,
  withPictures: PACK_LIMITS.savedBytes / MB,
  questions: PACK_LIMITS.questions,
  cells: MOST_CELLS,
  sheets: MOST_SHEETS,
  grid: GRID.rows,
  depth: MOST_DEPTH,
};

export type TooLarge = Refused<"too-large"> & { detail: string };

export function tooLarge(limit: Limit, locale: Locale, most = MOST[limit]): TooLarge {
  const detail = packProblemMessages[locale].limits[limit](most.toLocaleString(locale));
  return { ...refuse("too-large"), detail };
}
