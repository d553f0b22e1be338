import { useState, type ReactNode } from "react";
import { Button } from "@/components/ui/Button";
import { Confirm } from "@/components/ui/Confirm";
import { useMessages } from "@/hooks/useMessages";
import { editorMessages } from "@/lib/i18n/packs-editor";
import { useUnsaved } from "@/store/storage";

type Props = {
  unsaved: boolean;
  /** There is no saved pack yet. */
  isNew: boolean;
  busy: boolean;
  failure: string | null;
  onSave(): void;
  onDiscard(): void;
};

/** While there is something to save, it stays in sight however long the list. */
export function SaveBar({ unsaved, isNew, busy, failure, onSave, onDiscard }: Props): ReactNode {
  const t = useMessages(editorMessages);
  const notKept = useUnsaved();
  const [asking, setAsking] = useState(false);
  const news = unsaved ? (notKept ? t.notKept : t.unsaved) : !isNew && t.saved;
  return (
    <div
      className={`flex flex-wrap items-center gap-2 rounded-2xl border-2 bg-paper p-2 pb-2.5 pl-3 ${unsaved ? "sticky bottom-2 border-brass shadow-box" : "border-line"}`}
    >
      {failure && (
        <p role="alert" className="w-full leading-snug font-bold text-danger">
          {failure}
        </p>
      )}
      <p role="status" className="min-w-0 flex-1 text-sm leading-tight font-bold">
        {news}
      </p>
      <Button
        variant="quiet"
        className="px-2!"
        disabled={busy || !unsaved}
        onClick={() => setAsking(true)}
      >
        {t.discard}
      </Button>
      <Button variant="primary" disabled={busy || !unsaved} onClick={onSave}>
        {busy ? t.saving : t.save}
      </Button>
      {asking && (
        <Confirm
          title={t.discardTitle}
          yes={t.discard}
          no={t.stay}
          onYes={() => {
            setAsking(false);
            onDiscard();
          }}
          onNo={() => setAsking(false)}
        >
          <p>{t.discardHint}</p>
        </Confirm>
      )}
    </div>
  );
}
