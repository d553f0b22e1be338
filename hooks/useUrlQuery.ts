import { useSearchParams } from "next/navigation";
import { useState } from "react";

type Change = (name: string, value: string) => void;

/**
 * State kept in the URL's query, so that a link, a reload and Back all restore it. An empty value
 * removes a name.
 */
export function useUrlQuery(): [URLSearchParams, Change] {
  const routed = useSearchParams();
  // The router sees the new URL a moment later, so the change is held here until then.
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
