import { isUnsaved, packDraft, type Draft } from "@/lib/client/packs/draft";
import { fieldsOf } from "./deviceStore";
import { DRAFTS_KEY, personalStore } from "./personal";

/** The id under which the draft of a new pack is kept. */
export const NEW_PACK = "new";

type Drafts = Readonly<Partial<Record<string, Draft>>>;

function readDrafts(stored: unknown): Drafts {
  const drafts = Object.entries(fieldsOf(stored)).flatMap(([id, kept]) => {
    const { data } = packDraft.safeParse(kept);
    return data ? [[id, data] as const] : [];
  });
  return Object.fromEntries(drafts);
}

/** The unsaved edits of each pack, by its id. */
export const usePackDrafts = personalStore(DRAFTS_KEY, readDrafts);

export function keepDraft(id: string, draft: Draft | null): void {
  const others = Object.entries(usePackDrafts.getState()).filter(([each]) => each !== id);
  const own = draft && isUnsaved(draft) ? { [id]: draft } : {};
  usePackDrafts.setState({ ...Object.fromEntries(others), ...own }, true);
}
