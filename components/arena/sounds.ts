import type { SoundRecipe } from "@/lib/client/sound";

export const QUACK: SoundRecipe = [0, 0.15].map((delay) => ({
  wave: "sawtooth",
  hertz: 520,
  toHertz: 310,
  seconds: 0.14,
  delay,
  volume: 0.09,
}));

export function thud(delay: number): SoundRecipe {
  return [
    { wave: "noise", hertz: 1800, toHertz: 200, seconds: 0.18, delay, volume: 0.25 },
    { wave: "sine", hertz: 150, toHertz: 50, seconds: 0.3, delay, volume: 0.3 },
  ];
}
