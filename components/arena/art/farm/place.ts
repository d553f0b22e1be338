import { FARM_PEN } from "../paint";

/** Where a piece of scenery meets the ground. */
export type Place = { x: number; y: number; scale?: number };

/** Keeps the line as fine on a large piece as on a small one. */
export function place({ x, y, scale = 1 }: Place): { transform: string; strokeWidth: number } {
  return {
    transform: `translate(${x} ${y}) scale(${scale})`,
    strokeWidth: FARM_PEN.strokeWidth / scale,
  };
}
