import { useRouter } from "next/navigation";
import { useFailureText } from "@/components/ui/useFailureText";
import { useRequestId } from "@/hooks/useRequestId";
import type { OwnPack, PackContent, PackReply, PreviewReply } from "@/lib/api/packs";
import { api, type Failure, type FailureReason, type Reply } from "@/lib/client/api";
import { queryOf, type Layout } from "@/lib/client/packs/layout";
import { PACK_LIMITS } from "@/lib/games/questions/pack-limits";
import { useSettings } from "@/store/settings";
import { uploadPictures } from "./pictures/uploads";
import { readHere } from "./preview/readHere";

/** A pack can be megabytes, which take a while to go up a school's connection. */
const UPLOAD_TIMEOUT_MS = 90_000;

function uploadTimeout(): RequestInit {
  return { signal: AbortSignal.timeout(UPLOAD_TIMEOUT_MS) };
}

/**
 * Has the server read a file, or reads it here if it is too large for that. With no layout, a table
 * is read by its header, or else asks.
 */
export async function previewFile(
  bytes: Uint8Array,
  layout: Layout | null,
): Promise<Reply<PreviewReply>> {
  const query = queryOf(layout);
  if (bytes.length > PACK_LIMITS.fileBytes) return readHere(bytes, query);
  const init = { ...uploadTimeout(), query };
  const reply = await api.post("/api/packs/preview", new Uint8Array(bytes), init);
  // A small file that repeats a picture can make too large a reply.
  return !reply.ok && reply.reason === "too-large" ? readHere(bytes, query) : reply;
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
    // A visitor becomes a guest first, so that the pack has an owner.
    const guest = await api.guest(useSettings.getState().name || undefined);
    if (!guest.ok) return textOf(guest);
    const questions = await uploadPictures(content.questions);
    if (!questions.ok) return textOf(questions);
    const pack = { ...content, questions: questions.value };
    const reply = await api.post("/api/packs", { ...pack, id: idFor(pack) }, uploadTimeout());
    if (!reply.ok) return textOf(reply);
    router.replace(`/packs/${reply.value.pack.id}`);
    return null;
  };
}

/** Gets a pack with its questions' ids, which an edit sends back. */
export function getPack(id: string): Promise<Reply<PackReply>> {
  return api.get("/api/packs/{id}", { id, ids: true });
}

export async function editPack(
  { id, revision }: OwnPack,
  next: PackContent,
): Promise<Reply<{ pack: OwnPack }>> {
  const questions = await uploadPictures(next.questions);
  if (!questions.ok) return questions;
  const edit = { ...next, questions: questions.value, id, revision };
  return api.post("/api/packs/{id}/edit", edit, uploadTimeout());
}

/** For these, the server's message says more: the limit that was passed, or which question it was. */
const DETAILED: FailureReason[] = ["too-large", "picture-not-found"];

/** Returns the text for a failure. */
export function usePackFailureText(): (failure: Failure) => string {
  const textOf = useFailureText();
  return ({ reason, message }) => (DETAILED.includes(reason) && message) || textOf(reason, message);
}
