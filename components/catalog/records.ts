import { arenaRecord } from "@/components/arena/record";
import { fleetRecord } from "@/components/fleet/record";
import type { GameRecord } from "@/components/profile/contract";
import { VERSUS_RECORDS } from "@/components/versus/record";
import { yRecord } from "@/components/y/record";

export const RECORDS: readonly GameRecord[] = [
  fleetRecord,
  yRecord,
  ...VERSUS_RECORDS,
  arenaRecord,
];

/** Only a tab from an older release can lack one. */
export function recordOf(gameId: string): GameRecord | undefined {
  return RECORDS.find(({ id }) => id === gameId);
}
