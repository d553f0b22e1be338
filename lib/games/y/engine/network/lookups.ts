import { tiesOf, type Shape } from "./symmetry";

/** The side of the smallest triangles that the network looks at. */
export const SMALLEST = 3;
/** The largest board that it has weights for. */
export const LARGEST = 13;

/** Tables that every level of triangles has its own of. */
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

/** A table is the sum of some blocks of the weights, each given by where it starts. */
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

export function singleTable(name: Single): WeightLookup {
  return { shape: SINGLE[name], blocks: [startOf(name)] };
}

/**
 * One block goes by the triangles' side, and another by how much smaller than the board they are. So
 * what is learnt on one size serves on the others.
 */
export function layeredTable(name: Layered, side: number, size: number): WeightLookup {
  const shape = LAYERED[name];
  const copies = [side - SMALLEST, LEVELS + size - side];
  return { shape, blocks: copies.map((copy) => startOf(name) + copy * tiesOf(shape).count) };
}
