import { useRouter } from "next/navigation";
import { useFailureText } from "@/components/ui/FailureToast";
import { useRequestId } from "@/hooks/useRequestId";
import type { PackContent } from "@/lib/api/packs";
import type { Refusal } from "@/lib/client/api";
import { api } from "@/lib/client/browserApi";
import { createPack } from "@/lib/client/packs/calls";
import { useSettings } from "@/store/settings";

/** Only the server knows which of its limits something was past. */
export function useRefusalText(): (refusal: Refusal) => string {
  const textOf = useFailureText();
  return ({ reason, message }) => message ?? textOf(reason);
}

/** Saves a new pack and goes to it, or gives why not. */
export function useCreating(): (content: PackContent) => Promise<string | null> {
  const router = useRouter();
  const idFor = useRequestId();
  const textOf = useRefusalText();
  return async (content) => {
    const pack = { ...content, id: idFor(content) };
    const reply = await createPack(api, pack, useSettings.getState().name);
    if (!reply.ok) return textOf(reply);
    router.replace(`/packs/${reply.value.pack.id}`);
    return null;
  };
}
