import {
  CELLS,
  cellsOf,
  GRID_SIZE,
  sameCell,
  type Cell,
  type Placement,
} from "@/lib/games/fleet/placement";
import type { FleetRules, FleetView, Shot } from "@/lib/games/fleet/schemas";
import type { ShipId } from "@/lib/games/fleet/ships";
import { provenWater, volleysOf } from "@/lib/games/fleet/shots";
import { rivalOf, type Seat } from "@/lib/games/game";
import { times } from "../art/paint";

/** One seat's sea as the viewer knows it: the ships in sight, and the shots that it has taken. */
export type Waters = { seat: Seat; ships: Placement[]; shots: Shot[] };

export type Mark = "open" | "proven" | Shot["outcome"];
export type Square = { cell: Cell; mark: Mark; shipId: ShipId | undefined; last: boolean };

/** Both seats' waters. `near` is the viewer's own, or seat 0's for a spectator. */
export function watersOf(state: FleetView, viewer: Seat | null): { near: Waters; far: Waters } {
  const waters = (seat: Seat, known: Placement[], shots: Shot[]): Waters => ({
    seat,
    ships: state.revealed?.[seat] ?? (known.length > 0 ? known : wrecksOf(shots)),
    shots,
  });
  const near = viewer ?? 0;
  return {
    near: waters(near, state.fleet, state.shotsReceived),
    far: waters(rivalOf(near), [], state.shotsFired),
  };
}

function wrecksOf(shots: readonly Shot[]): Placement[] {
  return shots.flatMap(({ sunkShipId, sunkCells = [] }): Placement[] => {
    const [first, second] = sunkCells;
    if (!sunkShipId || !first || !second) return [];
    const orientation = first.row === second.row ? "horizontal" : "vertical";
    return [{ shipId: sunkShipId, ...first, orientation }];
  });
}

/** What each cell shows, row by row. */
export function squaresOf({ ships, shots }: Omit<Waters, "seat">, rules: FleetRules): Square[] {
  const proven = provenWater(shots, rules);
  const wrecked = shots.flatMap((shot) => shot.sunkCells ?? []);
  const latest = volleysOf(shots).at(-1) ?? [];
  return CELLS.map((cell) => {
    const here = (other: Cell): boolean => sameCell(cell, other);
    const shot = shots.find((each) => here(each.cell));
    return {
      cell,
      mark: wrecked.some(here)
        ? "sunk"
        : (shot?.outcome ?? (proven.some(here) ? "proven" : "open")),
      shipId: ships.find((ship) => cellsOf(ship).some(here))?.shipId,
      last: shot !== undefined && latest.includes(shot),
    };
  });
}

export function rowsOf(squares: readonly Square[]): Square[][] {
  return times(GRID_SIZE).map((row) => squares.filter(({ cell }) => cell.row === row));
}

export const COLUMN_NAMES = "ABCDEFGHIJ";

export const ARROWS: Readonly<Record<string, Cell>> = {
  ArrowUp: { row: -1, col: 0 },
  ArrowDown: { row: 1, col: 0 },
  ArrowLeft: { row: 0, col: -1 },
  ArrowRight: { row: 0, col: 1 },
};

/** "A1" is the top left cell, and "J1" the top right. */
export function cellName({ row, col }: Cell): string {
  return `${COLUMN_NAMES.charAt(col)}${row + 1}`;
}
