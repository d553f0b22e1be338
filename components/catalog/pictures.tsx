import type { ComponentType } from "react";
import { BoxArt as ArenaArt } from "@/components/arena/art/BoxArt";
import { arenaListing } from "@/components/arena/listing";
import { BoxArt as FleetArt } from "@/components/fleet/art/BoxArt";
import { fleetListing } from "@/components/fleet/listing";
import { BoxArt as VersusArt } from "@/components/versus/art/BoxArt";
import { VERSUS_ROOMS, versusListing } from "@/components/versus/listing";
import { BoxArt as YArt } from "@/components/y/art/BoxArt";
import { yListing } from "@/components/y/listing";
import type { GameListing, Pictures } from "./contract";

function drawn(Art: ComponentType<{ className: string }>, ...listings: GameListing[]): Pictures {
  const picture = <Art className="size-full" />;
  return Object.fromEntries(listings.map(({ id }) => [id, picture]));
}

/** Only for the server to import: drawn there, they add nothing to the home page's scripts. */
export const PICTURES: Pictures = {
  ...drawn(FleetArt, fleetListing),
  ...drawn(YArt, yListing),
  ...drawn(VersusArt, versusListing, ...VERSUS_ROOMS),
  ...drawn(ArenaArt, arenaListing),
};
