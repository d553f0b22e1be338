import { useMessages } from "@/hooks/useMessages";
import type { Fault } from "@/lib/client/packs/fields";
import { editorMessages } from "@/lib/i18n/packs-editor";

/** A field takes text that is too long and says so, as a limit would cut a pasted one in silence. */
export function useFaultText(): (fault?: Fault, typed?: string, most?: number) => string | null {
  const t = useMessages(editorMessages);
  return (fault, typed = "", most = 0) => {
    if (!fault) return null;
    return fault === "too-long" ? t.tooLong(typed.trim().length, most) : t.faults[fault];
  };
}
