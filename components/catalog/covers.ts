import { fleetCover } from "@/components/fleet/cover";
import { yCover } from "@/components/y/covers";
import type { Cover } from "./contract";
import { entryIn } from "./entry";

/** Of a game in `LISTINGS`. */
export function coverOf(id: string): Cover {
  return entryIn({ fleet: fleetCover, y: yCover }, id);
}
