import type { PreviewQuery, PreviewReply } from "@/lib/api/packs";
import type { Reply } from "@/lib/client/api";
import { SearchWorker } from "@/lib/client/searchWorker";
import { negotiateLocale } from "@/lib/i18n/messages";
import { packPictureMessages } from "@/lib/i18n/packs-pictures";
import type { ReadPack } from "@/lib/questions/packs/read";
import type { ReadRequest } from "./reader.worker";

const BUDGET_MS = 90_000;

function spawn(): Worker {
  return new Worker(new URL("./reader.worker.ts", import.meta.url));
}

/** Runs the server's own reader on this device, for a file whose pictures no host would take at once. */
export async function readHere(
  bytes: Uint8Array,
  query: PreviewQuery,
): Promise<Reply<PreviewReply>> {
  const locale = negotiateLocale(document.documentElement.lang);
  const worker = new SearchWorker<ReadRequest, ReadPack>(spawn);
  const task = { bytes, locale, query, budgetMs: BUDGET_MS };
  const read = await worker.think(task, new AbortController().signal);
  worker.stop();
  if (!read) return { ok: false, reason: "too-large", message: packPictureMessages[locale].unread };
  return !read.ok && read.reason === "too-large" ? { ...read, message: read.detail } : read;
}
