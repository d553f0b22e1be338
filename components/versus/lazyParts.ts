import dynamic from "next/dynamic";
import type { GameParts } from "@/components/catalog/contract";
import { roundsFor } from "@/lib/games/questions/dealing";
import { chosenTopics } from "./choices";

export const parts: GameParts = {
  RulesForm: dynamic(async () => (await import("./room/rules")).DuelForm),
  RulesChips: dynamic(async () => (await import("./room/rules")).DuelChips),
  HowToPlay: dynamic(() => import("./HowToPlay")),
  initialRules: (settings, usable) => ({ ...chosenTopics(settings), rounds: roundsFor(usable) }),
  modes: {
    party: {
      RulesForm: dynamic(async () => (await import("./room/rules")).PartyForm),
      RulesChips: dynamic(async () => (await import("./room/rules")).PartyChips),
      loadGroupRoom: async () => (await import("./pupil/PupilRoom")).PupilRoom,
    },
  },
};
