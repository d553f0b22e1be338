import type { Pack } from "../../games/questions/kinds";
import { accept } from "../../games/result";
import { isInline, pictureUrlsIn, withPictureUrls } from "../../questions/packs/pictures";
import type { Api, Reply } from "../api";
import { withQuickRetries } from "../retry";

const TIMEOUT_MS = 60_000;

/** Stores a picture as the player's, and gives its address. A retry makes no second copy. */
export async function uploadPicture(api: Api, file: Blob): Promise<Reply<string>> {
  const bytes = new Uint8Array(await file.arrayBuffer());
  const reply = await withQuickRetries(() =>
    api.post("/api/pictures", bytes, { signal: AbortSignal.timeout(TIMEOUT_MS) }),
  );
  return reply.ok ? accept(reply.value.picture.url) : reply;
}

/** Fetches stored pictures for an export, as data URLs by address. One that is gone is left out. */
export async function downloadPictures(
  api: Api,
  urls: readonly string[],
): Promise<Reply<Map<string, string>>> {
  const found = new Map<string, string>();
  for (const url of new Set(urls)) {
    const reply = await withQuickRetries(() =>
      api.file(url, { signal: AbortSignal.timeout(TIMEOUT_MS) }),
    );
    if (reply.ok) found.set(url, await dataUrlOf(reply.value));
    else if (reply.reason !== "picture-not-found") return reply;
  }
  return accept(found);
}

/** A pack that holds its pictures, or null if they cannot be fetched. */
export async function withPicturesInline(api: Api, pack: Pack): Promise<Pack | null> {
  const stored = pictureUrlsIn(pack.questions).filter((url) => !isInline(url));
  const files = await downloadPictures(api, stored);
  return files.ok ? { ...pack, questions: withPictureUrls(pack.questions, files.value) } : null;
}

export async function dataUrlOf(file: Blob): Promise<string> {
  const bytes = new Uint8Array(await file.arrayBuffer());
  const binary = Array.from(bytes, (byte) => String.fromCharCode(byte)).join("");
  return `data:${file.type};base64,${btoa(binary)}`;
}

/** The file in a data URL, or null if it is damaged. The page's policy does not let `fetch` do this. */
export function fileIn(dataUrl: string): Blob | null {
  try {
    const binary = atob(dataUrl.slice(dataUrl.indexOf(",") + 1));
    const bytes = new Uint8Array(binary.length).map((_, at) => binary.charCodeAt(at));
    return new Blob([bytes], { type: dataUrl.slice("data:".length, dataUrl.indexOf(";")) });
  } catch {
    return null;
  }
}
