import dynamic from "next/dynamic";
import type { GameParts } from "@/components/catalog/contract";

export const parts: GameParts = {
  RulesForm: dynamic(async () => (await import("./rules")).RulesForm),
  RulesChips: dynamic(async () => (await import("./rules")).RulesChips),
  LevelNote: dynamic(async () => (await import("./rules")).LevelNote),
  HowToPlay: dynamic(() => import("./HowToPlay")),
  loadGame: async () => (await import("@/lib/games/fleet")).fleet,
};
