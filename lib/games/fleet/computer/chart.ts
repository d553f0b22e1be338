import { cellIndex, CELLS, cellsOf, distance, onGrid, ORIENTATIONS, type Cell } from "../placement";
import type { Shot } from "../schemas";
import { SHIP_IDS, type ShipId } from "../ships";
import { shipsAfloat } from "../shots";

/** A `hit` is part of a ship still afloat. Misses and wrecks are `settled`. */
type Mark = "open" | "hit" | "settled";

/** What the shots so far reveal about the rival's grid. Cells are given by their index. */
export type Chart = {
  readonly marks: readonly Mark[];
  readonly open: readonly number[];
  /** The hits on ships still afloat, oldest first. */
  readonly hits: readonly number[];
  /** The ships still afloat, largest first. */
  readonly afloat: readonly ShipId[];
};

const INDEXES = CELLS.map(cellIndex);

export function chartOf(shots: readonly Shot[], knownWater: readonly Cell[] = []): Chart {
  const marks = CELLS.map((): Mark => "open");
  for (const cell of knownWater) marks[cellIndex(cell)] = "settled";
  for (const { cell, outcome, sunkCells } of shots) {
    marks[cellIndex(cell)] = outcome === "hit" ? "hit" : "settled";
    if (sunkCells) for (const part of sunkCells) marks[cellIndex(part)] = "settled";
  }
  return {
    marks,
    open: INDEXES.filter((cell) => marks[cell] === "open"),
    hits: shots.map((shot) => cellIndex(shot.cell)).filter((cell) => marks[cell] === "hit"),
    afloat: shipsAfloat(shots),
  };
}

/** Where a ship can lie if no shot has hit it. */
export function openPositions({ marks }: Chart, shipId: ShipId): ShipPosition[] {
  return positionsOf(shipId).filter(({ cells }) => {
    for (const cell of cells) if (marks[cell] !== "open") return false;
    return true;
  });
}

/** Where a ship can lie if it has been hit and has not sunk. */
export function damagedPositions({ marks, hits }: Chart, shipId: ShipId): ShipPosition[] {
  if (hits.length === 0) return [];
  return positionsOf(shipId).filter(({ cells }) => {
    let damage = 0;
    for (const cell of cells) {
      if (marks[cell] === "settled") return false;
      if (marks[cell] === "hit") damage++;
    }
    return damage > 0 && damage < cells.length;
  });
}

/** One way for a ship to lie on the grid. Cells are given by their index. */
export type ShipPosition = {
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

function everyPosition(shipId: ShipId): ShipPosition[] {
  return ORIENTATIONS.flatMap((orientation) =>
    CELLS.map((cell) => cellsOf({ ...cell, shipId, orientation })),
  )
    .filter((cells) => cells.every(onGrid))
    .map((cells) => cells.map(cellIndex))
    .map((cells) => ({ cells, margin: marginOf(cells) }));
}

const POSITIONS = new Map(SHIP_IDS.map((shipId) => [shipId, everyPosition(shipId)]));

/** Every way for a ship to lie on an empty grid. */
export function positionsOf(shipId: ShipId): readonly ShipPosition[] {
  return POSITIONS.get(shipId) ?? [];
}

/** A heat map: a score for each cell, by its index. The hotter a cell, the better a shot at it. */
export type Heat = Float64Array;

/** Scores this close count as a tie, since floating-point sums depend on the order of their terms. */
const ROUNDING = 1e-9;

export function emptyHeat(): Heat {
  return new Float64Array(CELLS.length);
}

export function addHeat(heat: Heat, cells: readonly number[], amount: number): void {
  for (const cell of cells) heat[cell] = (heat[cell] ?? 0) + amount;
}

export function heatOver(heat: Heat, cells: readonly number[]): number {
  let sum = 0;
  for (const cell of cells) sum += heat[cell] ?? 0;
  return sum;
}

export function hottest(heat: Heat, cells: readonly number[]): number[] {
  const most = cells.reduce((top, cell) => Math.max(top, heat[cell] ?? 0), 0);
  return cells.filter((cell) => (heat[cell] ?? 0) >= most * (1 - ROUNDING));
}
