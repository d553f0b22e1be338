import dynamic from "next/dynamic";
import type { GameParts } from "@/components/catalog/contract";
import { usualSetup } from "./setup/choices";

export const parts: GameParts = {
  RulesForm: dynamic(async () => (await import("./setup/rules")).RulesForm),
  RulesChips: dynamic(async () => (await import("./setup/rules")).RulesChips),
  HowToPlay: dynamic(() => import("./HowToPlay")),
  TeamSeats: dynamic(() => import("./TeamSeats")),
  initialRules: (settings) => ({ ...usualSetup(settings), autoStart: false }),
};
