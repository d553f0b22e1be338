import type { ReactNode } from "react";
import { optional } from "@/components/room/optional";
import { Toast } from "@/components/ui/Toast";
import { useMessages } from "@/hooks/useMessages";
import { appMessages } from "@/lib/i18n/app";
import { useFailure } from "@/store/failure";

const FailureToast = optional<object>(
  async () => (await import("@/components/ui/FailureToast")).FailureToast,
);

/** The words for the server's refusals come only with one, when it is known to be in reach. */
export function Refusal(): ReactNode {
  const { offline } = useMessages(appMessages);
  const failure = useFailure((state) => state.failure);
  return failure === "offline" ? <Toast>{offline}</Toast> : failure && <FailureToast />;
}
