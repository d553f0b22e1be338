import { arenaFamily } from "@/components/arena/family";
import type { Family } from "@/components/questions/mode";
import { versusFamily } from "@/components/versus/hub/modes";

/** The games that can deal from a pack. */
export const PACK_FAMILIES: readonly Family[] = [versusFamily, arenaFamily];
