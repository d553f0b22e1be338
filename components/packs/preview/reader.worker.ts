import { previewQuery, type PreviewQuery } from "@/lib/api/packs";
import type { Locale } from "@/lib/games/game";
import { PICTURE_LIMITS } from "@/lib/questions/packs/pictures";
import { readPack } from "@/lib/questions/packs/read";

export type ReadRequest = {
  bytes: Uint8Array;
  locale: Locale;
  query: PreviewQuery;
  budgetMs: number;
};

addEventListener("message", ({ data: { bytes, locale, query } }: MessageEvent<ReadRequest>) => {
  postMessage(readPack(bytes, locale, previewQuery.parse(query), PICTURE_LIMITS.fileBytes));
});
