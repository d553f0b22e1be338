import { ArenaButtons } from "@/components/arena/Buttons";
import { arenaListing } from "@/components/arena/listing";
import { fleetListing } from "@/components/fleet/listing";
import { PlayButtons } from "@/components/home/PlayButtons";
import { useDeviceGames } from "@/components/home/useDeviceGames";
import { VersusButtons } from "@/components/versus/Buttons";
import { RoundTile } from "@/components/versus/home/RoundTile";
import { useSoloQuizzes } from "@/components/versus/home/useSoloQuizzes";
import { versusListing } from "@/components/versus/listing";
import { PuzzleTile } from "@/components/y/home/PuzzleTile";
import { yListing } from "@/components/y/listing";
import type { Shelved, Unfinished } from "./contract";

/** What the home page and the guide offer, in order. */
export const SHELF: readonly Shelved[] = [
  { game: fleetListing, Buttons: PlayButtons },
  { game: yListing, Buttons: PlayButtons, Daily: PuzzleTile },
  { game: versusListing, Buttons: VersusButtons, Daily: RoundTile },
  { game: arenaListing, Buttons: ArenaButtons },
];

export function useUnfinished(): Unfinished[] {
  return [...useSoloQuizzes(), ...useDeviceGames()];
}
