import { create } from "zustand";
import type { FailureReason } from "@/lib/client/api";

const SHOWN_MS = 5000;

/** A reason of one game, or of accounts, bots or packs, comes with its message, so that no other page carries it. */
type Shown = { failure: FailureReason | null; message?: string };

/** The latest refusal, for as long as it is shown. */
export const useFailure = create<Shown>(() => ({ failure: null }));

let timer: ReturnType<typeof setTimeout> | undefined;

export function showFailure(failure: FailureReason, message?: string): void {
  clearTimeout(timer);
  useFailure.setState({ failure, message });
  timer = setTimeout(() => useFailure.setState({ failure: null }), SHOWN_MS);
}
