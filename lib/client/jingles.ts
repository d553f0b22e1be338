import type { SoundRecipe } from "./sound";

function notes(pitches: number[], apart: number, seconds: number): SoundRecipe {
  return pitches.map((hertz, index) => ({
    wave: "triangle",
    hertz,
    seconds,
    delay: index * apart,
    volume: 0.16,
  }));
}

export const RIGHT = notes([659, 784, 1047], 0.08, 0.4);
export const WRONG = notes([220, 165], 0.16, 0.45);
export const NEUTRAL = notes([523, 784], 0.07, 0.5);
export const FANFARE = notes([523, 659, 784, 1047, 784, 1047], 0.12, 0.5);

/** A spoon on a cup, to call back a player who is looking at another window. */
export const BELL: SoundRecipe = [
  { wave: "sine", hertz: 1568, seconds: 0.4 },
  { wave: "sine", hertz: 2093, seconds: 0.7, delay: 0.16 },
];
