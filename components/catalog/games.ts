import dynamic from "next/dynamic";
import { arenaBox } from "@/components/arena/box";
import { fleetListing } from "@/components/fleet/listing";
import { VERSUS_BOXES } from "@/components/versus/boxes";
import { yListing } from "@/components/y/listing";
import { messages } from "@/lib/i18n/messages";
import type { DeviceBox, GameBox } from "./contract";
import { entryAmong } from "./entry";

/** All but the listing loads on demand, so that no page carries another game's code. */
export const GAMES: readonly DeviceBox[] = [
  {
    ...fleetListing,
    Art: dynamic(async () => (await import("@/components/fleet/art/BoxArt")).BoxArt),
    loadGame: async () => (await import("@/lib/games/fleet")).fleet,
    RulesForm: dynamic(() => import("@/components/fleet/RulesForm")),
    RulesChips: dynamic(() => import("@/components/fleet/RulesChips")),
    LevelNote: dynamic(() => import("@/components/fleet/LevelNote")),
    HowToPlay: dynamic(() => import("@/components/fleet/HowToPlay")),
  },
  {
    ...yListing,
    whatRates: messages({
      en: "A classic game is rated when both have an account, with a clock and the swap, on size 9 or more.",
      es: "Una partida clásica puntúa si ambos tienen cuenta, con reloj y cambio, en tamaño 9 o mayor.",
    }),
    Art: dynamic(async () => (await import("@/components/y/art/BoxArt")).BoxArt),
    loadGame: async () => (await import("@/lib/games/y")).y,
    RulesForm: dynamic(() => import("@/components/y/RulesForm")),
    RulesChips: dynamic(() => import("@/components/y/RulesChips")),
    LevelNote: dynamic(() => import("@/components/y/LevelNote")),
    HowToPlay: dynamic(() => import("@/components/y/HowToPlay")),
    Tutorial: dynamic(() => import("@/components/y/tutorial/Tutorial")),
  },
];

const BOXES: readonly GameBox[] = [...GAMES, ...VERSUS_BOXES, arenaBox];

export function gameBox(id: string): GameBox {
  return entryAmong(BOXES, id);
}

/** One of the boxes behind an entry of the shelf, which may be a game or the hub of several. */
export function familyBox(id: string): GameBox {
  return BOXES.find(({ hub }) => hub === `/${id}`) ?? gameBox(id);
}

export function deviceBox(id: string): DeviceBox {
  return entryAmong(GAMES, id);
}
