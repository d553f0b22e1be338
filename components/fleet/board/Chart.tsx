import { memo, useId, type ReactElement, type ReactNode } from "react";
import { GRID_SIZE, type Cell, type Placement } from "@/lib/games/fleet/placement";
import { Deck } from "../art/Deck";
import { CompassRose, Serpent } from "../art/ornaments";
import { DEEP, INK, PAPER, SEA, times, UNIT } from "../art/paint";
import styles from "./chart.module.css";
import { COLUMN_NAMES } from "./waters";

const SIDE = GRID_SIZE * UNIT;
const LINES = times(GRID_SIZE);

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
