import type { SoundRecipe } from "@/lib/client/sound";

/** A drum roll, for as long as the figures count up. */
export function roll(ms: number): SoundRecipe {
  return Array.from({ length: Math.floor(ms / 60) }, (_, index) => ({
    wave: "noise",
    hertz: 700 + index * 130,
    seconds: 0.06,
    delay: index * 0.06,
    volume: 0.05 + index * 0.01,
  }));
}

export const TRICK: SoundRecipe = [
  { wave: "sawtooth", hertz: 880, toHertz: 110, seconds: 0.35, volume: 0.08 },
];
