import { useSearchParams } from "next/navigation";
import { useState } from "react";

type Change = (name: string, value: string) => void;

/** Choices kept in the address, so that a link, a reload and Back all find them. Empty removes one. */
export function useUrlQuery(): [URLSearchParams, Change] {
  const routed = useSearchParams();
  // The router follows the address a moment later, and a control must answer at once.
  const [ahead, setAhead] = useState<{ of: URLSearchParams; query: URLSearchParams } | null>(null);
  const change: Change = (name, value) => {
    const url = new URL(location.href);
    if (value) url.searchParams.set(name, value);
    else url.searchParams.delete(name);
    history.replaceState(null, "", url);
    setAhead({ of: routed, query: url.searchParams });
  };
  if (ahead && ahead.of !== routed) setAhead(null);
  return [ahead?.query ?? routed, change];
}
