import { useRouter } from "next/navigation";
import { useState } from "react";
import { api } from "@/lib/client/api";
import type { PostFields } from "@/lib/client/endpoints";
import { withIdentity } from "@/store/withIdentity";
import { showFailure } from "@/store/failure";
import { useSettings, type Settings } from "@/store/settings";
import { useRequestId } from "./useRequestId";

/** What a new room is asked for with. */
export type RoomPlan = PostFields<"/api/room/create"> & { game: string };

type ComputerRoom = { readonly busy: boolean; open(): Promise<void> };

/** Questions come only from the server, so even computers are played in a room. */
export function useComputerRoom(
  planFor: (settings: Settings) => RoomPlan,
  create = (plan: RoomPlan) => api.post("/api/room/create", plan),
): ComputerRoom {
  const router = useRouter();
  const [busy, setBusy] = useState(false);
  const idFor = useRequestId();

  async function open(): Promise<void> {
    const plan = planFor(useSettings.getState());
    setBusy(true);
    const reply = await withIdentity(() => create({ ...plan, id: idFor(plan) }));
    if (reply.ok) return router.push(`/r/${reply.value.code}`);
    showFailure(reply.reason, reply.message);
    setBusy(false);
  }

  return { busy, open };
}
