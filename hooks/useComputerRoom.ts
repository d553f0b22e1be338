import { useRouter } from "next/navigation";
import { useState } from "react";
import type { CreateRequest } from "@/lib/api/schemas";
import { api } from "@/lib/client/browserApi";
import { persisting } from "@/lib/client/retry";
import { showFailure } from "@/store/failure";
import { useSettings, type Settings } from "@/store/settings";
import { useRequestId } from "./useRequestId";

type ComputerRoom = { readonly busy: boolean; open(): Promise<void> };

/** Questions come only from the server, so even computers are played in a room. */
export function useComputerRoom(
  planFor: (settings: Settings) => CreateRequest,
  create = api.create,
): ComputerRoom {
  const router = useRouter();
  const [busy, setBusy] = useState(false);
  const idFor = useRequestId();

  async function open(): Promise<void> {
    const settings = useSettings.getState();
    const plan = planFor(settings);
    setBusy(true);
    const guest = await persisting(() => api.guest(settings.name || undefined));
    const reply = guest.ok ? await persisting(() => create({ ...plan, id: idFor(plan) })) : guest;
    if (reply.ok) return router.push(`/r/${reply.value.code}`);
    showFailure(reply.reason);
    setBusy(false);
  }

  return { busy, open };
}
