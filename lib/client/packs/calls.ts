import type { PreviewReply } from "../../api/pack-preview";
import type { OwnPack, PackContent } from "../../api/packs";
import { api, type Reply } from "../api";

/** A pack can be megabytes, which take a while to go up a school's connection. */
const UPLOAD_TIMEOUT_MS = 90_000;

type Saved = Reply<{ pack: OwnPack }>;

function uploadTimeout(): RequestInit {
  return { signal: AbortSignal.timeout(UPLOAD_TIMEOUT_MS) };
}

export function previewFile(bytes: ArrayBuffer): Promise<Reply<PreviewReply>> {
  return api.post("/api/packs/preview", new Uint8Array(bytes), uploadTimeout());
}

/** Saves a new pack. A visitor becomes a guest first, so that the pack has an owner. */
export async function createPack(
  pack: PackContent & { id: string },
  playerName: string,
): Promise<Saved> {
  const guest = await api.guest(playerName || undefined);
  return guest.ok ? api.post("/api/packs", pack, uploadTimeout()) : guest;
}

export function editPack({ id, revision }: OwnPack, next: PackContent): Promise<Saved> {
  return api.post("/api/packs/{id}/edit", { ...next, id, revision }, uploadTimeout());
}
