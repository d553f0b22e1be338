import { CELLS, cellIndex, type Cell } from "../grid";
import type { Shot } from "../schemas";
import type { ShipId } from "../ships";
import { shipsAfloat } from "../shots";
import { berthsOf, type Berth } from "./berths";

/** A `hit` is part of a ship still afloat. Misses and wrecks are `settled`. */
type Mark = "open" | "hit" | "settled";

/** What the shots so far tell of the rival's waters, with cells given by their index. */
export type Chart = {
  readonly marks: readonly Mark[];
  readonly open: readonly number[];
  /** Oldest first. */
  readonly hits: readonly number[];
  /** Largest first. */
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
export function openBerths({ marks }: Chart, shipId: ShipId): Berth[] {
  return berthsOf(shipId).filter(({ cells }) => {
    for (const cell of cells) if (marks[cell] !== "open") return false;
    return true;
  });
}

/** Where a ship can lie if it has been hit and has not sunk. */
export function damagedBerths({ marks, hits }: Chart, shipId: ShipId): Berth[] {
  if (hits.length === 0) return [];
  return berthsOf(shipId).filter(({ cells }) => {
    let damage = 0;
    for (const cell of cells) {
      if (marks[cell] === "settled") return false;
      if (marks[cell] === "hit") damage++;
    }
    return damage > 0 && damage < cells.length;
  });
}
