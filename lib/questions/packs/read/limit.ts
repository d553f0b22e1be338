import type { Locale } from "../../../games/game";
import { refuse, type Refused } from "../../../games/result";
import { packProblemMessages, type PackProblemTexts } from "../../../i18n/pack-problems";
import { MB, PACK_LIMITS } from "../../../games/questions/pack-limits";

type Limit = keyof PackProblemTexts["limits"];

/** The file is past a limit. This is thrown, since it ends the whole reading from any depth. */
export class PastLimit extends Error {
  constructor(readonly limit: Limit) {
    super(`Past the limit on ${limit}`);
  }
}

/** The time to read a table depends on its cells, and a small file can hold very many. */
export const MOST_CELLS = 150_000;

/** The size of a sheet in Excel. */
export const GRID = { rows: 1_048_576, columns: 16_384 };

const MOST: Record<Limit, number> = {
  fileBytes: PACK_LIMITS.fileBytes / MB,
  unpackedBytes: PACK_LIMITS.unpackedBytes / MB,
  savedBytes: PACK_LIMITS.savedBytes / MB,
  questions: PACK_LIMITS.questions,
  cells: MOST_CELLS,
  grid: GRID.rows,
};

export type TooLarge = Refused<"too-large"> & { detail: string };

export function tooLarge(limit: Limit, locale: Locale): TooLarge {
  const detail = packProblemMessages[locale].limits[limit](MOST[limit].toLocaleString(locale));
  return { ...refuse("too-large"), detail };
}
