import type { ReplayBox } from "@/components/catalog/contract";
import { eachLanguage } from "@/lib/i18n/messages";
import { soloNames } from "@/lib/i18n/versus-names";
import { partyListing, VERSUS_DUELS } from "../listing";

const SOLO_IDS = ["survival", "precision", "daily"] as const;

const SOLO_BOXES: readonly ReplayBox[] = SOLO_IDS.map((id) => ({
  id,
  texts: eachLanguage(soloNames, (names) => ({ name: names[id] })),
  loadReplay: async () => (await import("./solo")).replay,
}));

export const VERSUS_REPLAYS: readonly ReplayBox[] = [
  ...SOLO_BOXES,
  ...VERSUS_DUELS.map((listing) => ({
    ...listing,
    loadReplay: async () => (await import("./duel")).replay,
  })),
  { ...partyListing, loadReplay: async () => (await import("./party")).replay },
];
