import type { ReactNode } from "react";
import { useMessages } from "@/hooks/useMessages";
import type { FailureReason } from "@/lib/client/api";
import { appMessages } from "@/lib/i18n/app";
import { commonErrors } from "@/lib/i18n/common-errors";
import { useFailure } from "@/store/failure";
import { useMeStore } from "@/store/me";
import { Toast } from "./Toast";

export type FailureText = (failure: FailureReason, message?: string) => string;

/** Returns a function that gives a failure's text from `errors`, or else the server's `message`. */
export function useFailureTextFrom(errors: Partial<Record<FailureReason, string>>): FailureText {
  const { offline, signedOut } = useMessages(appMessages);
  const unknown = useMessages(commonErrors)["internal-error"];
  const wasAccount = useMeStore((state) => state.signedOut);
  const texts = { ...errors, offline, ...(wasAccount && { unauthorized: signedOut }) };
  return (failure, message) => texts[failure] ?? message ?? unknown;
}

/** Shows the latest failure, if there is one. */
export function FailureToast(): ReactNode {
  const { failure, message } = useFailure();
  const textOf = useFailureTextFrom(useMessages(commonErrors));
  return failure && <Toast>{textOf(failure, message)}</Toast>;
}
