import {
  cellIndex,
  CELLS,
  cellsOf,
  distance,
  onGrid,
  ORIENTATIONS,
  SHIP_IDS,
  SHIPS,
  type Cell,
  type ShipId,
} from "../placement";
import type { FleetRules, Shot } from "../schemas";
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
function damagedPositions({ marks, hits }: Chart, shipId: ShipId): ShipPosition[] {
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

/** A ship afloat, with the positions that it may have if it is unhit (`open`) and if it is hit (`damaged`). */
export type ShipAfloat = {
  readonly size: number;
  readonly open: readonly ShipPosition[];
  readonly damaged: readonly ShipPosition[];
};

export type HitOdds = {
  /** For each cell, the chance that a ship already hit lies over it. */
  readonly damage: Heat;
  /** For each ship, the chance that no shot has hit it. */
  readonly unhit: ReadonlyMap<ShipAfloat, number>;
};

/**
 * Bounds the work of a move. At most 34 positions cross a cell, so three ships give fewer than
 * 20,000 explanations, where five could give over a million. Later hits wait until a ship has sunk.
 */
const MAX_SHIPS_IN_EXPLANATION = 3;

/** About the chance that a given ship lies over a given cell. */
const ODDS_OF_A_LEFTOVER_HIT = 0.05;

/** Replaces a count of 0 open positions, to avoid dividing by it. Such a ship must be one that was hit. */
const NEARLY_NONE = 1e-9;

export function shipsAfloatOn(chart: Chart, rules: FleetRules): ShipAfloat[] {
  const clearOfOtherHits = ({ margin }: ShipPosition): boolean =>
    rules.allowAdjacent ||
    chart.hits.length === 0 ||
    margin.every((cell) => chart.marks[cell] !== "hit");
  return chart.afloat.map((shipId) => ({
    size: SHIPS[shipId].size,
    open: openPositions(chart, shipId).filter(clearOfOtherHits),
    damaged: damagedPositions(chart, shipId).filter(clearOfOtherHits),
  }));
}

/**
 * Weighs every explanation of the hits, by depth-first search. An explanation lays a ship over the
 * oldest hit, another over the oldest hit that is left, and so on, keeping the ships clear of each
 * other. Its likelihood is the number of ways to place the ships that it does not use. Treating
 * those ships as independent, that is a constant divided by the open positions of each ship that it
 * does use.
 */
export function explainHits(
  ships: readonly ShipAfloat[],
  hits: readonly number[],
  rules: FleetRules,
): HitOdds {
  const damage = emptyHeat();
  const claimed = emptyHeat();
  const hitWeights = new Map<ShipAfloat, number>();

  const claim = (position: ShipPosition, amount: number): void => {
    addHeat(claimed, position.cells, amount);
    if (!rules.allowAdjacent) addHeat(claimed, position.margin, amount);
  };

  /** The total weight of the explanations that extend the ships laid so far, whose weight is `weight`. */
  const extend = (left: readonly number[], used: readonly ShipAfloat[], weight: number): number => {
    const [oldest] = left;
    if (oldest === undefined) return weight;
    if (used.length === MAX_SHIPS_IN_EXPLANATION) {
      const hasSpareShip = ships.length > used.length;
      return hasSpareShip ? weight * ODDS_OF_A_LEFTOVER_HIT ** left.length : 0;
    }
    let total = 0;
    for (const ship of ships) {
      if (used.includes(ship)) continue;
      const nowUsed = [...used, ship];
      const nowWeight = weight / (ship.open.length || NEARLY_NONE);
      for (const position of ship.damaged) {
        if (!position.cells.includes(oldest) || heatOver(claimed, position.cells) > 0) continue;
        claim(position, 1);
        const stillLeft = left.filter((hit) => !position.cells.includes(hit));
        const share = extend(stillLeft, nowUsed, nowWeight);
        claim(position, -1);
        addHeat(damage, position.cells, share);
        hitWeights.set(ship, (hitWeights.get(ship) ?? 0) + share);
        total += share;
      }
    }
    return total;
  };

  const total = extend(hits, [], 1);
  return {
    damage: damage.map((weight) => weight / total),
    unhit: new Map(
      ships.map((ship) => [ship, Math.max(0, 1 - (hitWeights.get(ship) ?? 0) / total)]),
    ),
  };
}
