import { memo, useId, type ReactElement, type ReactNode } from "react";
import {
  cellIndex,
  CELLS,
  cellsOf,
  GRID_SIZE,
  sameCell,
  type Cell,
  type Placement,
  type ShipId,
} from "@/lib/games/fleet/placement";
import type { FleetRules, FleetView, Shot } from "@/lib/games/fleet/schemas";
import { provenWater, volleysOf } from "@/lib/games/fleet/shots";
import { rivalOf, type Seat } from "@/lib/games/game";
import { Deck } from "../art/Deck";
import { Blaze, Brackets, Breach, EmptyWater, Scorch, Splash } from "../art/marks";
import { CompassRose, Serpent } from "../art/ornaments";
import { DEEP, INK, PAPER, SEA, times, UNIT } from "../art/paint";
import styles from "./chart.module.css";

const SIDE = GRID_SIZE * UNIT;
const LINES = times(GRID_SIZE);
const COLUMN_NAMES = "ABCDEFGHIJ";

export const ARROWS: Readonly<Record<string, Cell>> = {
  ArrowUp: { row: -1, col: 0 },
  ArrowDown: { row: 1, col: 0 },
  ArrowLeft: { row: 0, col: -1 },
  ArrowRight: { row: 0, col: 1 },
};

const Paper = memo(function Paper(): ReactElement {
  const depths = useId();
  return (
    <svg viewBox="-26 -26 436 436" className="absolute inset-0 size-full" aria-hidden>
      <radialGradient id={depths} r="0.75">
        <stop offset="0.45" stopColor={SEA} />
        <stop offset="1" stopColor={DEEP} />
      </radialGradient>
      <rect x={-4} y={-4} width={SIDE + 8} height={SIDE + 8} fill={PAPER} stroke={INK} />
      <rect
        x={-2}
        y={-2}
        width={SIDE + 4}
        height={SIDE + 4}
        fill="none"
        stroke={INK}
        strokeWidth={4}
        strokeDasharray={`${UNIT + 2} ${`${UNIT} `.repeat(GRID_SIZE - 2)}${UNIT + 2}`}
      />
      <svg width={SIDE} height={SIDE}>
        <rect width={SIDE} height={SIDE} fill={`url(#${depths})`} />
        <CompassRose x={280} y={280} radius={70} opacity={0.2} />
        <Serpent x={52} y={112} scale={1.05} opacity={0.26} />
        <g fill="none" stroke={INK}>
          <path
            d={LINES.map((line) => `M${line * UNIT} 0V${SIDE}M0 ${line * UNIT}H${SIDE}`).join("")}
            opacity={0.3}
          />
          <rect width={SIDE} height={SIDE} strokeWidth={1.5} />
        </g>
      </svg>
      <g fill={INK} textAnchor="middle" className={styles.labels}>
        {LINES.map((line) => (
          <g key={line}>
            <text x={(line + 0.5) * UNIT} y={-9.5}>
              {COLUMN_NAMES.charAt(line)}
            </text>
            <text x={-15} y={(line + 0.5) * UNIT + 5}>
              {line + 1}
            </text>
          </g>
        ))}
      </g>
    </svg>
  );
});

/** An empty sea chart. Its children lie over the grid, which they fill exactly. */
export function Chart({ lit, children }: { lit?: boolean; children: ReactNode }): ReactElement {
  return (
    <div className={styles.chart} data-lit={lit}>
      <Paper />
      <div className={styles.sea}>{children}</div>
    </div>
  );
}

/** An SVG layer over the whole grid, in which a cell is `UNIT` wide. */
export function Layer({ children }: { children: ReactNode }): ReactElement {
  return (
    <svg
      viewBox={`0 0 ${SIDE} ${SIDE}`}
      className="pointer-events-none absolute inset-0 size-full overflow-visible"
      aria-hidden
    >
      {children}
    </svg>
  );
}

/** Moves the origin to the middle of a cell. */
export function At({ cell, children }: { cell: Cell; children: ReactNode }): ReactElement {
  return (
    <g transform={`translate(${(cell.col + 0.5) * UNIT} ${(cell.row + 0.5) * UNIT})`}>{children}</g>
  );
}

export function PlacedShip({
  ship,
  wrecked,
}: {
  ship: Placement;
  wrecked?: boolean;
}): ReactElement {
  return (
    <At cell={ship}>
      <g transform={`rotate(${ship.orientation === "vertical" ? 90 : 0}) translate(${-UNIT / 2})`}>
        <Deck shipId={ship.shipId} wrecked={wrecked} />
      </g>
    </At>
  );
}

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

/** "A1" is the top left cell, and "J1" the top right. */
export function cellName({ row, col }: Cell): string {
  return `${COLUMN_NAMES.charAt(col)}${row + 1}`;
}

export const MARK_ART: Record<Mark, ReactElement | null> = {
  open: null,
  proven: <EmptyWater />,
  miss: <Splash />,
  hit: <Blaze />,
  sunk: <Breach />,
};

type Props = { ships: readonly Placement[]; squares: readonly Square[] };

/** The ships in sight on a chart, and the marks that the shots have left. */
export function Plot({ ships, squares }: Props): ReactElement {
  const marked = squares.filter(({ mark }) => mark !== "open");
  return (
    <Layer>
      {ships.map((ship) => (
        <PlacedShip
          key={ship.shipId}
          ship={ship}
          wrecked={squares[cellIndex(ship)]?.mark === "sunk"}
        />
      ))}
      {marked.map(({ cell, mark, shipId }) => (
        <At key={cellIndex(cell)} cell={cell}>
          {mark === "hit" && shipId && <Scorch />}
          {MARK_ART[mark]}
        </At>
      ))}
      {squares
        .filter(({ last }) => last)
        .map(({ cell }) => (
          <At key={cellIndex(cell)} cell={cell}>
            <Brackets />
          </At>
        ))}
    </Layer>
  );
}
