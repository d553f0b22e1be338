import type { ReactNode } from "react";
import { useMessages } from "@/hooks/useMessages";
import type { Failure } from "@/lib/client/api";
import { appMessages } from "@/lib/i18n/app";
import { errorMessages } from "@/lib/i18n/errors";
import { useFailure } from "@/store/failure";

export function useFailureText(): (failure: Failure) => string {
  const { offline } = useMessages(appMessages);
  const errors = useMessages(errorMessages);
  return (failure) => (failure === "offline" ? offline : errors[failure]);
}

/** The latest refusal. It floats over the screen, so nothing shifts, and lets taps through. */
export function FailureToast(): ReactNode {
  const failure = useFailure((state) => state.failure);
  const textOf = useFailureText();
  return (
    failure && (
      <p
        role="alert"
        className="pointer-events-none fixed inset-x-3 bottom-4 z-50 mx-auto w-fit max-w-md rounded-xl bg-danger px-4 py-2.5 text-center font-bold text-on-danger shadow-box"
      >
        {textOf(failure)}
      </p>
    )
  );
}
