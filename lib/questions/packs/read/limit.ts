import type { Locale } from "../../../games/game";
import { refuse, type Refused } from "../../../games/result";
import { packProblems } from "../../../i18n/pack-problems";
import { PACK_LIMITS } from "../limits";
import { GRID, MOST_CELLS, type PastLimit } from "./finding";

const MB = 1024 * 1024;

const MOST: Record<PastLimit["limit"], number> = {
  fileBytes: PACK_LIMITS.fileBytes / MB,
  unpackedBytes: PACK_LIMITS.unpackedBytes / MB,
  savedBytes: PACK_LIMITS.savedBytes / MB,
  questions: PACK_LIMITS.questions,
  cells: MOST_CELLS,
  grid: GRID.rows,
};

export type TooLarge = Refused<"too-large"> & { detail: string };

export function tooLarge(limit: PastLimit["limit"], locale: Locale): TooLarge {
  const detail = packProblems[locale].limits[limit](MOST[limit].toLocaleString(locale));
  return { ...refuse("too-large"), detail };
}
