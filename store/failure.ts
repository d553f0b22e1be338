import { create } from "zustand";
import type { Failure } from "@/lib/client/api";

const SHOWN_MS = 5000;

/** The latest refusal, for as long as it is shown. */
export const useFailure = create<{ failure: Failure | null }>(() => ({ failure: null }));

let timer: ReturnType<typeof setTimeout> | undefined;

export function showFailure(failure: Failure): void {
  clearTimeout(timer);
  useFailure.setState({ failure });
  timer = setTimeout(() => useFailure.setState({ failure: null }), SHOWN_MS);
}
