import { useEffect, useRef } from "react";
import { playSound, type SoundRecipe } from "@/lib/client/sound";

/** Soft, and late enough to follow the sound of the rival's move. */
const CHIME: SoundRecipe = [
  { wave: "sine", hertz: 988, seconds: 0.25, delay: 0.25, volume: 0.08 },
  { wave: "sine", hertz: 1319, seconds: 0.45, delay: 0.35, volume: 0.08 },
];

/** Sounds when the turn comes to the player. One that they opened the page on is no news. */
export function useTurnChime(ownTurn: boolean): void {
  const before = useRef(ownTurn);
  useEffect(() => {
    if (ownTurn && !before.current) playSound(CHIME);
    before.current = ownTurn;
  }, [ownTurn]);
}
