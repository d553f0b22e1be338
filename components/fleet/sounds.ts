import type { SoundRecipe } from "@/lib/client/sound";
import type { Shot } from "@/lib/games/fleet/schemas";

const BLAST: SoundRecipe = [
  { wave: "noise", hertz: 1800, toHertz: 120, seconds: 0.45, volume: 0.45 },
  { wave: "triangle", hertz: 150, toHertz: 45, seconds: 0.35, volume: 0.4 },
];

export const SHOT_SOUNDS: Record<Shot["outcome"], SoundRecipe> = {
  miss: [
    { wave: "sine", hertz: 240, toHertz: 720, seconds: 0.11, volume: 0.16 },
    { wave: "noise", hertz: 3200, toHertz: 700, seconds: 0.4, delay: 0.04, volume: 0.12 },
  ],
  hit: BLAST,
  sunk: [
    ...BLAST,
    { wave: "noise", hertz: 900, toHertz: 60, seconds: 1.1, delay: 0.16, volume: 0.4 },
    { wave: "sine", hertz: 880, seconds: 0.7, delay: 0.4, volume: 0.12 },
    { wave: "sine", hertz: 880, seconds: 1, delay: 0.62, volume: 0.12 },
  ],
};

export const KNOCK: SoundRecipe = [
  { wave: "triangle", hertz: 320, toHertz: 160, seconds: 0.08, volume: 0.25 },
];

export const BUMP: SoundRecipe = [
  { wave: "triangle", hertz: 130, toHertz: 90, seconds: 0.16, volume: 0.3 },
];
