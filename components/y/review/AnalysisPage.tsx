"use client";

import { useEffect, useState, type ReactElement } from "react";
import { ReviewFrame } from "@/components/review/ReviewFrame";
import { Loading } from "@/components/ui/Notice";
import { useMessages } from "@/hooks/useMessages";
import type { GameRecord } from "@/lib/games/y/ygn/record";
import { yReviewTexts } from "@/lib/i18n/y-review";
import { yListing } from "../listing";
import { analysisAddress } from "./address";
import { Analysis } from "./Analysis";

/** Each thing that is loaded is an entry in the browser's history, so Back finds the last one again. */
export function AnalysisPage(): ReactElement {
  const t = useMessages(yReviewTexts);
  const { name } = useMessages(yListing.texts);
  // The address is read once the page is in it, and never by the server, whose copy is kept offline.
  const [visit, setVisit] = useState(0);

  useEffect(() => {
    const { pathname } = location;
    const arrive = (): void => {
      if (location.pathname === pathname) setVisit((count) => count + 1);
    };
    arrive();
    addEventListener("popstate", arrive);
    return () => removeEventListener("popstate", arrive);
  }, []);

  function load(record: GameRecord): void {
    history.pushState(null, "", analysisAddress(record));
    setVisit(visit + 1);
  }

  if (visit === 0) return <Loading />;
  return (
    <ReviewFrame name={name} kind={t.analysis}>
      <Analysis key={visit} onLoad={load} />
    </ReviewFrame>
  );
}
