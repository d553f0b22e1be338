import dynamic from "next/dynamic";
import type { DeviceBox } from "@/components/catalog/contract";
import { fleetListing } from "./listing";

export const fleetBox: DeviceBox = {
  ...fleetListing,
  Art: dynamic(async () => (await import("./art/GameArt")).GameArt),
  loadGame: async () => (await import("@/lib/games/fleet")).fleet,
  RulesForm: dynamic(() => import("./RulesForm")),
  RulesChips: dynamic(() => import("./RulesChips")),
  LevelNote: dynamic(() => import("./LevelNote")),
  HowToPlay: dynamic(() => import("./HowToPlay")),
};
