import type { ComponentType } from "react";
import { BoxArt as ArenaArt } from "@/components/arena/art/BoxArt";
import { arenaListing } from "@/components/arena/listing";
import { BoxArt as FleetArt } from "@/components/fleet/art/BoxArt";
import { fleetListing } from "@/components/fleet/listing";
import { BoxArt as VersusArt } from "@/components/versus/art/BoxArt";
import { Emblem } from "@/components/versus/art/Emblem";
import { VERSUS_ROOMS, versusListing } from "@/components/versus/listing";
import { BoxArt as YArt } from "@/components/y/art/BoxArt";
import { PuzzleArt } from "@/components/y/art/PuzzleArt";
import { yListing } from "@/components/y/listing";
import { dayOf } from "@/lib/games/day";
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

export function dailyPictures(): Pictures {
  return {
    [yListing.id]: <PuzzleArt day={dayOf(Date.now())} />,
    [versusListing.id]: <Emblem mode="daily" className="size-full" />,
  };
}
