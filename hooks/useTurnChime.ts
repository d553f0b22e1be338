import { useEffect, useRef } from "react";
import { playSound, type SoundRecipe } from "@/lib/client/sound";

/** The chime is soft, and delayed so that it follows the sound of the rival's move. */
const CHIME: SoundRecipe = [
  { wave: "sine", hertz: 988, seconds: 0.25, delay: 0.25, volume: 0.08 },
  { wave: "sine", hertz: 1319, seconds: 0.45, delay: 0.35, volume: 0.08 },
];

/** Chimes when the turn comes to the player, but not if it was theirs when the page opened. */
export function useTurnChime(ownTurn: boolean): void {
  const before = useRef(ownTurn);
  useEffect(() => {
    if (ownTurn && !before.current) playSound(CHIME);
    before.current = ownTurn;
  }, [ownTurn]);
}
