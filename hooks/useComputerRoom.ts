import { useRouter } from "next/navigation";
import { useState } from "react";
import { api } from "@/lib/client/api";
import type { PostFields } from "@/lib/client/endpoints";
import { withIdentity } from "@/store/withIdentity";
import { showFailure } from "@/store/failure";
import { useSettings, type Settings } from "@/store/settings";
import { useRequestId } from "./useRequestId";

/** The request that creates a room. */
export type RoomPlan = PostFields<"/api/room/create"> & { game: string };

type ComputerRoom = { readonly busy: boolean; open(): Promise<void> };

/**
 * Opens an online room with computers in it and goes there. Question games need one, since only the
 * server has the questions.
 */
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
