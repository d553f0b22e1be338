import { tiesOf, type Shape } from "./symmetry";

/** The side of the smallest triangles that the network looks at. */
export const SMALLEST = 3;
/** The largest board that the network has weights for. */
export const LARGEST = 13;

/** The weight tables of which each size of triangle has its own. */
const LAYERED = {
  up: "matrices",
  upBias: "place",
  down: "matrices",
  across: "matrix",
  downBias: "place",
} as const;
const SINGLE = { pattern: "pattern", value: "matrix", moves: "matrix", outBias: "place" } as const;

export type Layered = keyof typeof LAYERED;
export type Single = keyof typeof SINGLE;

/** A lookup table is the sum of some blocks of the weights, each given by where it starts. */
export type WeightLookup = { readonly shape: Shape; readonly blocks: readonly number[] };

const LEVELS = LARGEST - SMALLEST + 1;
const BLOCKS = [
  ...Object.entries(SINGLE).map(([name, shape]) => ({ name, shape, copies: 1 })),
  ...Object.entries(LAYERED).map(([name, shape]) => ({ name, shape, copies: 2 * LEVELS })),
];

function lengthOf(blocks: typeof BLOCKS): number {
  return blocks.reduce((sum, { shape, copies }) => sum + copies * tiesOf(shape).count, 0);
}

export function weightCount(): number {
  return lengthOf(BLOCKS);
}

function startOf(name: string): number {
  const place = BLOCKS.findIndex((block) => block.name === name);
  return lengthOf(BLOCKS.slice(0, place));
}

export function singleLookup(name: Single): WeightLookup {
  return { shape: SINGLE[name], blocks: [startOf(name)] };
}

/**
 * The weights of one layer, as the sum of two blocks. One is chosen by the triangles' side, and the
 * other by how much smaller than the board they are. So what is learnt on one size of board helps
 * on the others.
 */
export function layeredLookup(name: Layered, side: number, size: number): WeightLookup {
  const shape = LAYERED[name];
  const copies = [side - SMALLEST, LEVELS + size - side];
  return { shape, blocks: copies.map((copy) => startOf(name) + copy * tiesOf(shape).count) };
}
