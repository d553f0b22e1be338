"use client";

import { SlidersHorizontal, Upload } from "lucide-react";
import { useEffect, useState, type ReactElement } from "react";
import { ReviewFrame } from "@/components/review/ReviewFrame";
import { optional } from "@/components/room/optional";
import { Button } from "@/components/ui/Button";
import { Loading } from "@/components/ui/Notice";
import { useLocale, useMessages } from "@/hooks/useMessages";
import { DEFAULT_RULES } from "@/lib/games/y/defaults";
import type { Flaw } from "@/lib/games/y/flaw";
import { emptySubject, readSubject } from "@/lib/games/y/review/subject";
import type { GameRecord } from "@/lib/games/y/ygn/record";
import { yMatchMessages } from "@/lib/i18n/y";
import { describeFlaw } from "@/lib/i18n/y-notation";
import { yReviewMessages } from "@/lib/i18n/y-review";
import { yListing } from "../listing";
import { PasteDialog } from "../notation/PasteDialog";
import { analysisAddress } from "./address";
import { Study } from "./Study";

/** Each thing that is loaded is an entry in the browser's history, so Back finds the last one again. */
export function AnalysisPage(): ReactElement {
  const t = useMessages(yReviewMessages);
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

const NewBoard = optional(async () => (await import("./NewBoard")).NewBoard);

type Loaded = { record: GameRecord; unread?: { text: string; flaw: Flaw } };

/** What cannot be read leaves an empty board, and waits in the import dialog to be mended. */
function loadedInAddress(): Loaded {
  const text = new URLSearchParams(location.search).get("game");
  const read = text === null ? null : readSubject(text);
  if (read?.ok) return { record: read.value };
  const record = emptySubject(DEFAULT_RULES, Math.random);
  return read && text ? { record, unread: { text, flaw: read.flaw } } : { record };
}

type Props = { onLoad(record: GameRecord): void };

function Analysis({ onLoad }: Props): ReactElement {
  const t = useMessages(yReviewMessages);
  const table = useMessages(yMatchMessages);
  const locale = useLocale();
  const [{ record, unread }] = useState(loadedInAddress);
  const [open, setOpen] = useState<"new" | "import" | null>(null);
  const [typed, setTyped] = useState(unread?.text ?? "");
  const close = (): void => setOpen(null);
  const warning = unread && (
    <p role="alert" className="text-sm font-bold wrap-anywhere text-danger">
      {t.badAddress} {describeFlaw(unread.flaw, locale)}
    </p>
  );

  return (
    <>
      <Study record={record} heated warning={warning}>
        <Button size="small" onClick={() => setOpen("new")}>
          <SlidersHorizontal />
          {t.newBoard}
        </Button>
        <Button size="small" onClick={() => setOpen("import")}>
          <Upload />
          {table.import}
        </Button>
      </Study>
      {open === "new" && <NewBoard like={record} onLoad={onLoad} onClose={close} />}
      {open === "import" && (
        <PasteDialog
          hint={t.importHint}
          read={readSubject}
          typed={typed}
          onType={setTyped}
          onRead={onLoad}
          onClose={close}
        />
      )}
    </>
  );
}
