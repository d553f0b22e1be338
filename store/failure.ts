import { create } from "zustand";
import type { FailureReason } from "@/lib/client/api";

const SHOWN_MS = 5000;

/**
 * `message` comes with a reason that belongs to one game or feature, whose texts the other pages do
 * not load.
 */
type Shown = { failure: FailureReason | null; message?: string };

/** The latest failure, for as long as `FailureToast` shows it. */
export const useFailure = create<Shown>(() => ({ failure: null }));

let timer: ReturnType<typeof setTimeout> | undefined;

export function showFailure(failure: FailureReason, message?: string): void {
  clearTimeout(timer);
  useFailure.setState({ failure, message });
  timer = setTimeout(() => useFailure.setState({ failure: null }), SHOWN_MS);
}
