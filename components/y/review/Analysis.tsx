import { SlidersHorizontal, Upload } from "lucide-react";
import { useState, type ReactElement } from "react";
import { optional } from "@/components/room/optional";
import { Button } from "@/components/ui/Button";
import { useLocale, useMessages } from "@/hooks/useMessages";
import { DEFAULT_RULES } from "@/lib/games/y/defaults";
import type { Flaw } from "@/lib/games/y/flaw";
import { emptySubject, readSubject } from "@/lib/games/y/review/subject";
import type { GameRecord } from "@/lib/games/y/ygn/record";
import { tableTexts } from "@/lib/i18n/y";
import { describeFlaw } from "@/lib/i18n/y-flaws";
import { yReviewTexts } from "@/lib/i18n/y-review";
import { PasteDialog } from "../notation/PasteDialog";
import { Study } from "./Study";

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

export function Analysis({ onLoad }: Props): ReactElement {
  const t = useMessages(yReviewTexts);
  const table = useMessages(tableTexts);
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
