"use client";

import { SlidersHorizontal, Upload } from "lucide-react";
import { useEffect, useState, type ReactElement } from "react";
import { ReviewFrame } from "@/components/review/ReviewFrame";
import { optional } from "@/components/room/optional";
import { Button } from "@/components/ui/Button";
import { Loading } from "@/components/ui/Notice";
import { useLocale, useMessages } from "@/hooks/useMessages";
import { DEFAULT_RULES } from "@/lib/games/y/defaults";
import type { NotationError } from "@/lib/games/y/notation-errors";
import { emptyGame, readGameText } from "@/lib/games/y/review/game-text";
import type { GameRecord } from "@/lib/games/y/ygn/record";
import { yMatchMessages } from "@/lib/i18n/y";
import { describeNotationError } from "@/lib/i18n/y-notation";
import { yReviewMessages } from "@/lib/i18n/y-review";
import { yEntry } from "..";
import { PasteDialog } from "../notation/PasteDialog";
import { analysisAddress } from "./address";
import { Study } from "./Study";

/** The analysis board. Each game that is loaded adds an entry to the history, so Back returns to the previous one. */
export function AnalysisPage(): ReactElement {
  const t = useMessages(yReviewMessages);
  const { name } = useMessages(yEntry.texts);
  // The URL is read only after mounting, and never on the server, because the server's HTML is
  // cached for offline use.
  const [loads, setLoads] = useState(0);

  useEffect(() => {
    const { pathname } = location;
    const arrive = (): void => {
      if (location.pathname === pathname) setLoads((count) => count + 1);
    };
    arrive();
    addEventListener("popstate", arrive);
    return () => removeEventListener("popstate", arrive);
  }, []);

  function load(record: GameRecord): void {
    history.pushState(null, "", analysisAddress(record));
    setLoads(loads + 1);
  }

  if (loads === 0) return <Loading />;
  return (
    <ReviewFrame name={name} kind={t.analysis}>
      <Analysis key={loads} onLoad={load} />
    </ReviewFrame>
  );
}

const NewBoard = optional(async () => (await import("./NewBoard")).NewBoard);

type Loaded = { record: GameRecord; unread?: { text: string; error: NotationError } };

/** The game in the URL. Invalid text gives an empty board, and goes in the import dialog to be corrected. */
function loadedInAddress(): Loaded {
  const text = new URLSearchParams(location.search).get("game");
  const read = text === null ? null : readGameText(text);
  if (read?.ok) return { record: read.value };
  const record = emptyGame(DEFAULT_RULES, Math.random);
  return read && text ? { record, unread: { text, error: read.error } } : { record };
}

type Props = { onLoad(record: GameRecord): void };

function Analysis({ onLoad }: Props): ReactElement {
  const t = useMessages(yReviewMessages);
  const match = useMessages(yMatchMessages);
  const locale = useLocale();
  const [{ record, unread }] = useState(loadedInAddress);
  const [open, setOpen] = useState<"new" | "import" | null>(null);
  const [typed, setTyped] = useState(unread?.text ?? "");
  const close = (): void => setOpen(null);
  const warning = unread && (
    <p role="alert" className="text-sm font-bold wrap-anywhere text-danger">
      {t.badAddress} {describeNotationError(unread.error, locale)}
    </p>
  );

  return (
    <>
      <Study record={record} startsWithHeat warning={warning}>
        <Button size="small" onClick={() => setOpen("new")}>
          <SlidersHorizontal />
          {t.newBoard}
        </Button>
        <Button size="small" onClick={() => setOpen("import")}>
          <Upload />
          {match.import}
        </Button>
      </Study>
      {open === "new" && <NewBoard like={record} onLoad={onLoad} onClose={close} />}
      {open === "import" && (
        <PasteDialog
          hint={t.importHint}
          read={readGameText}
          typed={typed}
          onType={setTyped}
          onRead={onLoad}
          onClose={close}
        />
      )}
    </>
  );
}
