export { mix } from "@/components/art/mix";

export const LINE = "var(--color-duck-line)";
export const BILL = "var(--color-duck-bill)";
export const EMBER = "var(--color-duck-ember)";
export const MALLARD = "var(--color-duck-bastion)";
export const YOLK = "var(--color-duck-sparky)";
export const WHITE = "var(--color-duck-patch)";
export const STEEL = "var(--color-duck-steel)";
export const BRICK = "var(--color-duck-brick)";
export const LEATHER = "var(--color-duck-leather)";
export const MINT = "var(--color-duck-mint)";
export const VIOLET = "var(--color-duck-violet)";
export const BLUSH = "var(--color-duck-blush)";
export const CLOTH = { BLUE: "var(--color-cloth-blue)", RED: "var(--color-cloth-red)" } as const;

export const SKY = "var(--color-farm-sky)";
export const SUN = "var(--color-farm-sun)";
/** In the light theme this is the sky's colour, so the stars show only in the dark one. */
export const STARLIGHT = "var(--color-farm-star)";
export const LIGHT = "var(--color-farm-light)";
export const GRASS = "var(--color-farm-grass)";
export const LEAF = "var(--color-farm-leaf)";
export const EARTH = "var(--color-farm-earth)";
export const STRAW = "var(--color-farm-straw)";
export const WHEAT = "var(--color-farm-wheat)";
export const WOOD = "var(--color-farm-wood)";
export const BARN = "var(--color-farm-barn)";
export const POND = "var(--color-farm-pond)";
export const WINDOW = "var(--color-farm-window)";
export const INK = "var(--color-farm-line)";

/** The stroke of every duck. A shape in a group with these props needs only its fill. */
export const DUCK_PEN = {
  fill: "none",
  stroke: LINE,
  strokeWidth: 2,
  strokeLinecap: "round",
  strokeLinejoin: "round",
} as const;

/** The scenery's stroke is finer and paler, so that the ducks stand out. */
export const FARM_PEN = { ...DUCK_PEN, stroke: INK, strokeWidth: 1.1 } as const;
