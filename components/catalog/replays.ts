import { arenaListing } from "@/components/arena/listing";
import { fleetListing } from "@/components/fleet/listing";
import { VERSUS_REPLAYS } from "@/components/versus/replay/boxes";
import { yListing } from "@/components/y/listing";
import type { ReplayBox } from "./contract";
import { entryAmong } from "./entry";

const REPLAYS: readonly ReplayBox[] = [
  { ...fleetListing, loadReplay: async () => (await import("@/components/fleet/replay")).replay },
  { ...yListing, loadReplay: async () => (await import("@/components/y/replay")).replay },
  ...VERSUS_REPLAYS,
  { ...arenaListing, loadReplay: async () => (await import("@/components/arena/replay")).replay },
];

export function replayBox(id: string): ReplayBox {
  return entryAmong(REPLAYS, id);
}
