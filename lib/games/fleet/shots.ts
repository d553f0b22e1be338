import {
  cellIndex,
  CELLS,
  cellsOf,
  distance,
  sameCell,
  SHIP_IDS,
  type Cell,
  type Placement,
  type ShipId,
} from "./placement";
import type { FleetRules, Shot } from "./schemas";

export function hasFiredAt(shots: readonly Shot[], cell: Cell): boolean {
  return shots.some((shot) => sameCell(shot.cell, cell));
}

export function unshotCells(shots: readonly Shot[]): Cell[] {
  const fired = new Set(shots.map((shot) => cellIndex(shot.cell)));
  return CELLS.filter((_, index) => !fired.has(index));
}

/** What a shot at `cell` does to a fleet that has already taken the `earlier` ones. */
export function fireAt(fleet: readonly Placement[], earlier: readonly Shot[], cell: Cell): Shot {
  const ship = fleet.find((each) => cellsOf(each).some((part) => sameCell(part, cell)));
  if (!ship) return { cell, outcome: "miss" };
  const cells = cellsOf(ship);
  return cells.every((part) => sameCell(part, cell) || hasFiredAt(earlier, part))
    ? { cell, outcome: "sunk", sunkShipId: ship.shipId, sunkCells: cells }
    : { cell, outcome: "hit" };
}

/** The results of shots fired together. If several finish one ship, the last of them sinks it. */
export function fireSalvo(
  fleet: readonly Placement[],
  earlier: readonly Shot[],
  cells: readonly Cell[],
): Shot[] {
  const salvo = salvosIn(earlier) + 1;
  return cells.reduce<Shot[]>(
    (shots, cell) => [...shots, { ...fireAt(fleet, [...earlier, ...shots], cell), salvo }],
    [],
  );
}

export function salvosIn(shots: readonly Shot[]): number {
  return shots.at(-1)?.salvo ?? 0;
}

/** Groups shots into volleys. A volley is one salvo, or a single shot when Salvo is off. */
export function volleysOf(shots: readonly Shot[]): Shot[][] {
  const volleys: Shot[][] = [];
  for (const shot of shots) {
    const last = volleys.at(-1);
    if (shot.salvo !== undefined && last?.[0]?.salvo === shot.salvo) last.push(shot);
    else volleys.push([shot]);
  }
  return volleys;
}

/** How many shots a player's next volley has. */
export function shotsDue(
  fired: readonly Shot[],
  received: readonly Shot[],
  rules: FleetRules,
): number {
  return rules.salvo ? Math.min(shipsAfloat(received).length, CELLS.length - fired.length) : 1;
}

export function earnsAnother(volley: readonly Shot[], rules: FleetRules): boolean {
  return rules.extraTurnOnHit && !rules.salvo && hitsIn(volley) > 0;
}

export function hitsIn(shots: readonly Shot[]): number {
  return shots.filter((shot) => shot.outcome !== "miss").length;
}

export function shipsAfloat(shots: readonly Shot[]): ShipId[] {
  const sinkings = shots.filter((shot) => shot.outcome === "sunk");
  return SHIP_IDS.filter((id) => !sinkings.some((shot) => shot.sunkShipId === id));
}

/** Unshot cells that the no-touch rule proves empty: around a wreck, and diagonal to any hit. */
export function provenWater(shots: readonly Shot[], rules: FleetRules): Cell[] {
  if (rules.allowAdjacent) return [];
  const wrecks = shots.flatMap((shot) => shot.sunkCells ?? []);
  const hits = shots.filter((shot) => shot.outcome !== "miss").map((shot) => shot.cell);
  return unshotCells(shots).filter(
    (cell) =>
      wrecks.some((wreck) => distance(wreck, cell) === 1) ||
      hits.some((hit) => Math.abs(hit.row - cell.row) === 1 && Math.abs(hit.col - cell.col) === 1),
  );
}
