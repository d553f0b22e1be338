import type { ComponentType } from "react";
import { GameArt as ArenaArt } from "@/components/arena/art/GameArt";
import { arenaListing } from "@/components/arena/listing";
import { GameArt as FleetArt } from "@/components/fleet/art/GameArt";
import { fleetListing } from "@/components/fleet/listing";
import { GameArt as VersusArt } from "@/components/versus/art/GameArt";
import { Emblem } from "@/components/versus/art/Emblem";
import { VERSUS_ROOMS, versusListing } from "@/components/versus/listing";
import { GameArt as YArt } from "@/components/y/art/GameArt";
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
