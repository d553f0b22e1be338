import { useSyncExternalStore } from "react";

const never = (): (() => void) => () => undefined;

function returnQuery(): string {
  const { pathname, search } = location;
  return `?next=${encodeURIComponent(new URLSearchParams(search).get("next") ?? pathname + search)}`;
}

/** The query for a link to signing in, which brings the player back to where they began. */
export function useReturnQuery(): string {
  return useSyncExternalStore(never, returnQuery, () => "");
}
