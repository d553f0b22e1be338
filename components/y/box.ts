import dynamic from "next/dynamic";
import type { DeviceBox } from "@/components/catalog/contract";
import { yListing } from "./listing";

export const yBox: DeviceBox = {
  ...yListing,
  Art: dynamic(async () => (await import("./art/GameArt")).GameArt),
  loadGame: async () => (await import("@/lib/games/y")).y,
  RulesForm: dynamic(() => import("./RulesForm")),
  RulesChips: dynamic(() => import("./RulesChips")),
  WhatRates: dynamic(() => import("./WhatRates")),
  LevelNote: dynamic(() => import("./LevelNote")),
  HowToPlay: dynamic(() => import("./HowToPlay")),
  Tutorial: dynamic(() => import("./tutorial/Tutorial")),
};
