import type { ReplayBox } from "@/components/catalog/contract";
import { soloMessages } from "@/lib/i18n/quiz-solo";

export const SOLO_BOXES: readonly ReplayBox[] = (["survival", "precision"] as const).map((id) => ({
  id,
  texts: { en: soloMessages.en.modes[id], es: soloMessages.es.modes[id] },
  loadReplay: async () => (await import("./solo")).replay,
}));
