import type { HealthReply } from "@/lib/api/schemas";
import { useReply } from "./useReply";

/** True once the server has said that it has nowhere to keep rooms. */
export function useOnlineOff(): boolean {
  return useReply<HealthReply>("health").value?.status === "solo-only";
}
