import { useMessages } from "@/hooks/useMessages";
import { packPlayMessages } from "@/lib/i18n/packs-play";
import { usePackName } from "./source";

/** Why a match ended for want of questions. `ofBank` is the game's own words for it. */
export function useUnasked(ofBank: string): string {
  const { gone } = useMessages(packPlayMessages);
  return usePackName() === null ? ofBank : gone;
}
