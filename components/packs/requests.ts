import { useRouter } from "next/navigation";
import { useFailureText } from "@/components/ui/useFailureText";
import { useRequestId } from "@/hooks/useRequestId";
import type { OwnPack, PackContent, PreviewReply } from "@/lib/api/packs";
import { api, type Failure, type Reply } from "@/lib/client/api";
import { queryOf, type Layout } from "@/lib/client/packs/layout";
import { useSettings } from "@/store/settings";

/** A pack can be megabytes, which take a while to go up a school's connection. */
const UPLOAD_TIMEOUT_MS = 90_000;

function uploadTimeout(): RequestInit {
  return { signal: AbortSignal.timeout(UPLOAD_TIMEOUT_MS) };
}

/** Has the server read a file. With no layout, it reads a table by its header, or asks. */
export function previewFile(
  bytes: Uint8Array,
  layout: Layout | null,
): Promise<Reply<PreviewReply>> {
  const init = { ...uploadTimeout(), query: queryOf(layout) };
  return api.post("/api/packs/preview", new Uint8Array(bytes), init);
}

/**
 * Returns a function that saves a new pack and opens it. That resolves to null, or to the text of
 * the failure.
 */
export function useCreatePack(): (content: PackContent) => Promise<string | null> {
  const router = useRouter();
  const idFor = useRequestId();
  const textOf = usePackFailureText();
  return async (content) => {
    const pack = { ...content, id: idFor(content) };
    // A visitor becomes a guest first, so that the pack has an owner.
    const guest = await api.guest(useSettings.getState().name || undefined);
    if (!guest.ok) return textOf(guest);
    const reply = await api.post("/api/packs", pack, uploadTimeout());
    if (!reply.ok) return textOf(reply);
    router.replace(`/packs/${reply.value.pack.id}`);
    return null;
  };
}

export function editPack(
  { id, revision }: OwnPack,
  next: PackContent,
): Promise<Reply<{ pack: OwnPack }>> {
  return api.post("/api/packs/{id}/edit", { ...next, id, revision }, uploadTimeout());
}

/**
 * Returns the text for a failure. `too-large` takes the server's message, which names the limit
 * that was passed.
 */
export function usePackFailureText(): (failure: Failure) => string {
  const textOf = useFailureText();
  return ({ reason, message }) => (reason === "too-large" && message) || textOf(reason, message);
}
