import { useSyncExternalStore } from "react";

const noSubscription = (): (() => void) => () => undefined;

function returnQuery(): string {
  const { pathname, search } = location;
  return `?next=${encodeURIComponent(new URLSearchParams(search).get("next") ?? pathname + search)}`;
}

/**
 * The `?next=` query for a link to the sign-in page, which brings the player back here afterwards.
 */
export function useReturnQuery(): string {
  return useSyncExternalStore(noSubscription, returnQuery, () => "");
}
