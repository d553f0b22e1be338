import type { ReactNode } from "react";

/**
 * An error message that floats over the screen, so nothing shifts, and lets taps through. It is apart
 * from `FailureToast` so that the home page can use it without loading every error's text.
 */
export function Toast({ children }: { children: string }): ReactNode {
  return (
    <p
      role="alert"
      className="pointer-events-none fixed inset-x-3 bottom-4 z-50 mx-auto w-fit max-w-md rounded-xl bg-danger px-4 py-2.5 text-center font-bold text-on-danger shadow-box"
    >
      {children}
    </p>
  );
}
