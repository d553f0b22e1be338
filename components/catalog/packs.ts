import { arenaFamily } from "@/components/arena/family";
import type { ModeGroup } from "@/components/questions/mode";
import { versusFamily } from "@/components/versus/hub/modes";

/** The games that can deal from a pack. */
export const PACK_FAMILIES: readonly ModeGroup[] = [versusFamily, arenaFamily];
