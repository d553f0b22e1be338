import type { ReactNode } from "react";
import { useMessages } from "@/hooks/useMessages";
import type { Failure } from "@/lib/client/api";
import { appMessages } from "@/lib/i18n/app";
import { errorMessages } from "@/lib/i18n/errors";
import { useFailure } from "@/store/failure";
import { Toast } from "./Toast";

export function useFailureText(): (failure: Failure) => string {
  const { offline } = useMessages(appMessages);
  const errors = useMessages(errorMessages);
  return (failure) => (failure === "offline" ? offline : errors[failure]);
}

/** The latest refusal. */
export function FailureToast(): ReactNode {
  const failure = useFailure((state) => state.failure);
  const textOf = useFailureText();
  return failure && <Toast>{textOf(failure)}</Toast>;
}
