import { arenaListing } from "@/components/arena/listing";
import { fleetListing } from "@/components/fleet/listing";
import { VERSUS_DUELS, VERSUS_ROOMS } from "@/components/versus/listing";
import { yListing } from "@/components/y/listing";
import type { GameListing } from "./contract";

/** The games that can be played on the device. The listings tell the server which pages exist. */
export const LISTINGS: readonly GameListing[] = [fleetListing, yListing];

export const ROOM_LISTINGS: readonly GameListing[] = [...LISTINGS, ...VERSUS_ROOMS, arenaListing];
/** The games for two, which have a quick match. */
export const PAIRED: readonly GameListing[] = [...LISTINGS, ...VERSUS_DUELS];
export const SHAREABLE = LISTINGS.filter(({ passAndPlay }) => passAndPlay);
export const TAUGHT = LISTINGS.filter(({ teaches }) => teaches);
export const REVIEWED: readonly GameListing[] = [fleetListing, yListing];
