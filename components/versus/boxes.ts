import dynamic from "next/dynamic";
import type { GameBox } from "@/components/catalog/contract";
import { chosenTopics } from "./choices";
import { partyListing, VERSUS_DUELS } from "./listing";

const SHARED = {
  Art: dynamic(async () => (await import("./art/GameArt")).GameArt),
  HowToPlay: dynamic(() => import("./HowToPlay")),
  usualRules: chosenTopics,
  hub: "/versus",
  ownPace: true,
  simulated: true,
};

const DUEL = {
  ...SHARED,
  RulesForm: dynamic(async () => (await import("./room/rules")).DuelForm),
  RulesChips: dynamic(async () => (await import("./room/rules")).DuelChips),
} satisfies Partial<GameBox>;

export const VERSUS_BOXES: readonly GameBox[] = [
  ...VERSUS_DUELS.map((listing) => ({ ...listing, ...DUEL })),
  {
    ...partyListing,
    ...SHARED,
    televised: true,
    RulesForm: dynamic(async () => (await import("./room/rules")).PartyForm),
    RulesChips: dynamic(async () => (await import("./room/rules")).PartyChips),
  },
];
