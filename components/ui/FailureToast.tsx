import type { ReactNode } from "react";
import { useMessages } from "@/hooks/useMessages";
import type { Failure } from "@/lib/client/api";
import { appMessages } from "@/lib/i18n/app";
import { errorMessages } from "@/lib/i18n/errors";
import { useFailure } from "@/store/failure";
import { useMeStore } from "@/store/me";
import { Toast } from "./Toast";

export function useFailureText(): (failure: Failure, message?: string) => string {
  const { offline, signedOut } = useMessages(appMessages);
  const errors = useMessages(errorMessages);
  const wasAccount = useMeStore((state) => state.signedOut);
  const texts: Partial<Record<Failure, string>> = {
    ...errors,
    offline,
    ...(wasAccount && { unauthorized: signedOut }),
  };
  return (failure, message) => texts[failure] ?? message ?? errors["internal-error"];
}

/** The latest refusal. */
export function FailureToast(): ReactNode {
  const { failure, message } = useFailure();
  const textOf = useFailureText();
  return failure && <Toast>{textOf(failure, message)}</Toast>;
}
