import { useEffect, useState } from "react";
import { playSound, type SoundRecipe } from "@/lib/client/sound";
import type { YAction } from "@/lib/games/y/play";
import { JOIN, PLACE, SWAP } from "../sounds";

/**
 * Whether the last move was made while this screen was open, and its sound. One that was already
 * there, or that an undo has uncovered, is no news.
 */
export function useFreshMove(
  moves: readonly YAction[],
  won: boolean,
  special?: SoundRecipe,
): boolean {
  const [seen, setSeen] = useState<{ count: number; sound: SoundRecipe | null }>({
    count: moves.length,
    sound: null,
  });
  if (moves.length !== seen.count) {
    const sound = special ?? (won ? JOIN : moves.at(-1)?.type === "swap" ? SWAP : PLACE);
    setSeen({ count: moves.length, sound: moves.length > seen.count ? sound : null });
  }

  useEffect(() => {
    if (seen.sound) playSound(seen.sound);
  }, [seen]);

  return seen.sound !== null;
}
