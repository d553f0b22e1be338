import { arenaBox } from "@/components/arena/box";
import { fleetBox } from "@/components/fleet/box";
import { VERSUS_BOXES } from "@/components/versus/boxes";
import { yBox } from "@/components/y/box";
import type { DeviceBox, GameBox } from "./contract";
import { entryAmong } from "./entry";

/** Of a box, all but the listing loads on demand, so that no page carries another game's code. */
export const GAMES: readonly DeviceBox[] = [fleetBox, yBox];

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
