import type { PreviewReply } from "../../../api/pack-preview";
import type { Locale } from "../../../games/game";
import { accept, type Accepted } from "../../../games/result";
import { packProblems } from "../../../i18n/pack-problems";
import { PACK_LIMITS } from "../limits";
import { opened } from "./format";
import { PastLimit, tooLarge, type TooLarge } from "./limit";
import { Preview } from "./preview";

export type ReadPack = Accepted<PreviewReply> | TooLarge;

/** Any bytes at all. Only a file past a limit is refused: whatever else is wrong is a problem. */
export function readPack(bytes: Uint8Array, locale: Locale): ReadPack {
  if (bytes.length > PACK_LIMITS.fileBytes) return tooLarge("fileBytes", locale);
  try {
    const { format, findings } = opened(bytes, locale);
    const preview = new Preview(format, packProblems[locale]);
    for (const finding of findings) preview.add(finding);
    return accept(preview.finish());
  } catch (error) {
    if (error instanceof PastLimit) return tooLarge(error.limit, locale);
    throw error;
  }
}
