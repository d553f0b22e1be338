import type { Berth } from "../computer/berths";

/** A set of cells as 100 bits, 25 to a word, so that each word stays a small integer. */
export type Mask = readonly [number, number, number, number];

const BITS = 25;

export const NO_CELLS: Mask = [0, 0, 0, 0];

function maskOf(cells: readonly number[]): Mask {
  const word = (index: number): number =>
    cells.reduce(
      (bits, cell) => (Math.floor(cell / BITS) === index ? bits | (1 << (cell % BITS)) : bits),
      0,
    );
  return [word(0), word(1), word(2), word(3)];
}

export function overlap(a: Mask, b: Mask): boolean {
  return ((a[0] & b[0]) | (a[1] & b[1]) | (a[2] & b[2]) | (a[3] & b[3])) !== 0;
}

export function union(a: Mask, b: Mask): Mask {
  return [a[0] | b[0], a[1] | b[1], a[2] | b[2], a[3] | b[3]];
}

/** The cells that a ship lies on, and those that it denies to the others. */
export type Footprint = { readonly hull: Mask; readonly claim: Mask };

const FOOTPRINTS = { apart: new Map<Berth, Footprint>(), touching: new Map<Berth, Footprint>() };

export function footprintOf(berth: Berth, allowAdjacent: boolean): Footprint {
  const known = allowAdjacent ? FOOTPRINTS.touching : FOOTPRINTS.apart;
  const footprint = known.get(berth) ?? {
    hull: maskOf(berth.cells),
    claim: maskOf(allowAdjacent ? berth.cells : [...berth.cells, ...berth.margin]),
  };
  known.set(berth, footprint);
  return footprint;
}
