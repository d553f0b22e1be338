import { CELLS, cellIndex, distance, onGrid } from "../grid";
import { cellsOf, ORIENTATIONS } from "../placement";
import { SHIP_IDS, type ShipId } from "../ships";

/** One way for a ship to lie, with cells given by their index. */
export type Berth = {
  readonly cells: readonly number[];
  /** The cells that it touches, diagonally too. */
  readonly margin: readonly number[];
};

const AROUND = CELLS.map((cell) =>
  CELLS.filter((other) => distance(cell, other) === 1).map(cellIndex),
);

export function marginOf(cells: readonly number[]): number[] {
  const margin = new Set<number>();
  for (const cell of cells) for (const near of AROUND[cell] ?? []) margin.add(near);
  for (const cell of cells) margin.delete(cell);
  return [...margin];
}

function everyBerth(shipId: ShipId): Berth[] {
  return ORIENTATIONS.flatMap((orientation) =>
    CELLS.map((cell) => cellsOf({ ...cell, shipId, orientation })),
  )
    .filter((cells) => cells.every(onGrid))
    .map((cells) => cells.map(cellIndex))
    .map((cells) => ({ cells, margin: marginOf(cells) }));
}

const BERTHS = new Map(SHIP_IDS.map((shipId) => [shipId, everyBerth(shipId)]));

/** Every way for a ship to lie on an empty grid. */
export function berthsOf(shipId: ShipId): readonly Berth[] {
  return BERTHS.get(shipId) ?? [];
}
