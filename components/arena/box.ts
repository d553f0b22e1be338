import dynamic from "next/dynamic";
import type { GameBox } from "@/components/catalog/contract";
import { arenaListing } from "./listing";
import { usualSetup } from "./setup/choices";

export const arenaBox: GameBox = {
  ...arenaListing,
  Art: dynamic(async () => (await import("./art/GameArt")).GameArt),
  RulesForm: dynamic(async () => (await import("./setup/RulesForm")).RulesForm),
  RulesChips: dynamic(async () => (await import("./setup/RulesChips")).RulesChips),
  HowToPlay: dynamic(() => import("./HowToPlay")),
  TeamSeats: dynamic(() => import("./TeamSeats")),
  usualRules: (settings) => ({ ...usualSetup(settings), autoStart: false }),
  ownPace: true,
};
