import type { SoundRecipe } from "@/lib/client/sound";
import type { Play } from "@/lib/games/y/play";
import { TWISTS, type Variant } from "@/lib/games/y/variants";
import { chime, clack, PLACE } from "../sounds";

const ROLLS: Partial<Record<Variant, SoundRecipe>> = {
  coin: [{ wave: "sine", hertz: 2637, seconds: 0.3, delay: 0.12, volume: 0.05 }],
  dice: [...clack(900, 0.16), ...clack(1100, 0.27), ...clack(800, 0.35)],
};

/** The last move's, where it is not the classic game's. `tossed` is whether a roll followed it. */
export function soundOf({ variant, outcome }: Play, tossed: boolean): SoundRecipe | undefined {
  if (outcome?.winners.length === 0) return chime([523, 523]);
  if (outcome) return TWISTS[variant].connectionLoses && chime([622, 523, 392]);
  const roll = ROLLS[variant];
  return tossed && roll ? [...PLACE, ...roll] : undefined;
}
