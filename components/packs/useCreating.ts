import { useRouter } from "next/navigation";
import { useRequestId } from "@/hooks/useRequestId";
import type { PackContent } from "@/lib/api/packs";
import { createPack } from "@/lib/client/packs/calls";
import { useSettings } from "@/store/settings";
import { useRefusalText } from "./useRefusalText";

/** Saves a new pack and goes to it, or gives why not. */
export function useCreating(): (content: PackContent) => Promise<string | null> {
  const router = useRouter();
  const idFor = useRequestId();
  const textOf = useRefusalText();
  return async (content) => {
    const pack = { ...content, id: idFor(content) };
    const reply = await createPack(pack, useSettings.getState().name);
    if (!reply.ok) return textOf(reply);
    router.replace(`/packs/${reply.value.pack.id}`);
    return null;
  };
}
