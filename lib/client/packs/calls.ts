import type { PreviewReply } from "../../api/pack-preview";
import type { OwnPack, PackContent } from "../../api/packs";
import type { Api, Reply } from "../api";

/** Megabytes go up a school's connection more slowly than a move does. */
const UPLOAD_MS = 90_000;

type Saved = Reply<{ pack: OwnPack }>;

function upload<Value>(api: Api, path: string, init: RequestInit): Promise<Reply<Value>> {
  return api.request(path, { method: "POST", signal: AbortSignal.timeout(UPLOAD_MS), ...init });
}

export function previewFile(api: Api, body: ArrayBuffer): Promise<Reply<PreviewReply>> {
  const headers = { "Content-Type": "application/octet-stream" };
  return upload(api, "packs/preview", { body, headers });
}

/** A visitor becomes a guest by saving their first pack. */
export async function createPack(
  api: Api,
  pack: PackContent & { id: string },
  playerName: string,
): Promise<Saved> {
  const guest = await api.guest(playerName || undefined);
  return guest.ok ? upload(api, "packs", { body: JSON.stringify(pack) }) : guest;
}

export function editPack(api: Api, { id, revision }: OwnPack, next: PackContent): Promise<Saved> {
  return upload(api, `packs/${id}/edit`, { body: JSON.stringify({ ...next, revision }) });
}
