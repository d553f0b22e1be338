import dynamic from "next/dynamic";
import type { DeviceBox } from "@/components/catalog/contract";
import { messages } from "@/lib/i18n/messages";
import { yListing } from "./listing";

export const yBox: DeviceBox = {
  ...yListing,
  whatRates: messages({
    en: "A classic game is rated when both have an account, with a clock and the swap, on size 9 or more.",
    es: "Una partida clásica puntúa si ambos tienen cuenta, con reloj y cambio, en tamaño 9 o mayor.",
  }),
  Art: dynamic(async () => (await import("./art/BoxArt")).BoxArt),
  loadGame: async () => (await import("@/lib/games/y")).y,
  RulesForm: dynamic(() => import("./RulesForm")),
  RulesChips: dynamic(() => import("./RulesChips")),
  LevelNote: dynamic(() => import("./LevelNote")),
  HowToPlay: dynamic(() => import("./HowToPlay")),
  Tutorial: dynamic(() => import("./tutorial/Tutorial")),
};
