import type { ReplayBox } from "@/components/catalog/contract";
import { soloMessages } from "@/lib/i18n/quiz-solo";

export const SOLO_IDS = ["survival", "precision", "daily"] as const;

export const SOLO_BOXES: readonly ReplayBox[] = SOLO_IDS.map((id) => ({
  id,
  texts: { en: soloMessages.en.modes[id], es: soloMessages.es.modes[id] },
  loadReplay: async () => (await import("./solo")).replay,
}));
