import { useMemo, useState } from "react";
import {
  draftFor,
  isUnsaved,
  rowsOf,
  type Draft,
  type Row,
  type Saved,
} from "@/lib/client/packs/draft";
import { keepDraft, usePackDrafts } from "@/store/packDrafts";

export type Editing = {
  readonly saved: Saved;
  readonly draft: Draft;
  readonly rows: readonly Row[];
  readonly unsaved: boolean;
  /** Opens a question for editing. Nothing is stored until something is typed. */
  begin(open: Draft["open"]): void;
  change(part: Partial<Draft>): void;
  discard(): void;
};

/**
 * A pack with its unsaved edits, each stored as it is made. `saved` must be the same object between
 * renders.
 */
export function useDraft(id: string, saved: Saved): Editing {
  const kept = usePackDrafts((drafts) => drafts[id]);
  const draft = useMemo(() => draftFor(saved, kept), [saved, kept]);
  const rows = useMemo(() => rowsOf(saved.questions, draft.edits), [saved, draft.edits]);
  const [untouched, setUntouched] = useState<Draft["open"]>(null);
  return {
    saved,
    draft: { ...draft, open: draft.open ?? untouched },
    rows,
    unsaved: isUnsaved(draft),
    begin: setUntouched,
    change(part) {
      setUntouched(null);
      keepDraft(id, { ...draft, ...part });
    },
    discard: () => keepDraft(id, null),
  };
}
