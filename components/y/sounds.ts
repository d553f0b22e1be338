import type { SoundRecipe } from "@/lib/client/sound";

/** A stone set down on wood. */
export function clack(hertz: number, delay = 0): SoundRecipe {
  return [
    { wave: "noise", hertz: 4200, toHertz: 900, seconds: 0.05, delay, volume: 0.25 },
    { wave: "triangle", hertz, toHertz: hertz / 2, seconds: 0.09, delay, volume: 0.3 },
  ];
}

export const PLACE = clack(420);
export const SWAP: SoundRecipe = [...clack(330), ...clack(520, 0.11)];

/** The sound of a game's last stone, followed by the given notes. */
export function chime(notes: readonly number[]): SoundRecipe {
  return [
    ...PLACE,
    ...notes.map((hertz, index) => ({
      wave: "sine" as const,
      hertz,
      seconds: 0.8,
      delay: 0.12 * (index + 1),
      volume: 0.13,
    })),
  ];
}

/** The sound of a winning chain, with one note for each side. */
export const JOIN = chime([523, 659, 784]);
