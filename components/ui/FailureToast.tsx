import type { ReactNode } from "react";
import { useMessages } from "@/hooks/useMessages";
import type { Failure } from "@/lib/client/api";
import { appMessages } from "@/lib/i18n/app";
import { errorMessages } from "@/lib/i18n/errors";
import { useFailure } from "@/store/failure";
import { useMeStore } from "@/store/me";
import { Toast } from "./Toast";

export function useFailureText(): (failure: Failure) => string {
  const { offline, signedOut } = useMessages(appMessages);
  const errors = useMessages(errorMessages);
  const wasAccount = useMeStore((state) => state.signedOut);
  const texts = { ...errors, offline, ...(wasAccount && { unauthorized: signedOut }) };
  return (failure) => texts[failure];
}

/** The latest refusal. */
export function FailureToast(): ReactNode {
  const failure = useFailure((state) => state.failure);
  const textOf = useFailureText();
  return failure && <Toast>{textOf(failure)}</Toast>;
}
