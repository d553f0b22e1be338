import { useEffect, useState } from "react";
import { replaceSoon } from "@/components/replay/replaceSoon";
import type { Play } from "@/lib/games/y/play";
import { readPlace, writePlace, type Place } from "@/lib/games/y/review/line";

function placeInAddress(stages: readonly Play[]): Place {
  const query = new URLSearchParams(location.search);
  const [step, from, line] = [query.get("step"), query.get("from"), query.get("line")];
  return readPlace(stages, { step, from, line });
}

/** Where the study stands, kept in the address. A move of one's own is written at once. */
export function usePlace(stages: readonly Play[]): [Place, (place: Place) => void] {
  const [place, setPlace] = useState(() => placeInAddress(stages));

  useEffect(() => {
    const url = new URL(location.href);
    const written = writePlace(stages, place);
    const isNewLine = written.line !== url.searchParams.get("line");
    for (const [name, value] of Object.entries(written)) {
      if (value === null) url.searchParams.delete(name);
      else url.searchParams.set(name, value);
    }
    return replaceSoon(url.href, isNewLine ? 0 : undefined);
  }, [stages, place]);

  return [place, setPlace];
}
