import { SOLO_BOXES } from "@/components/versus/replay/boxes";
import type { ReplayBox } from "./contract";
import { gameBox } from "./games";

/** A game for one has no room, but it has a replay. */
export function replayBox(id: string): ReplayBox {
  return SOLO_BOXES.find((box) => box.id === id) ?? gameBox(id);
}
