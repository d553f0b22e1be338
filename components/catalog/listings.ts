import { fleetListing } from "@/components/fleet/listing";
import { yListing } from "@/components/y/listing";
import type { GameListing } from "./contract";

/** What the server knows of the games' boxes, to tell which pages exist. */
export const LISTINGS: readonly GameListing[] = [fleetListing, yListing];

export const SHAREABLE = LISTINGS.filter(({ passAndPlay }) => passAndPlay);
export const TAUGHT = LISTINGS.filter(({ teaches }) => teaches);
