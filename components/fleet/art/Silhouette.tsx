import { memo, type ReactElement } from "react";
import { SHIPS, type ShipId } from "@/lib/games/fleet/placement";
import { FLAME, LINE, liveryOf, mastCount, SAIL, times, WOOD } from "./paint";

/** A sun, a fluke, a clover, a crown and a bolt, each 20 units wide around the origin. */
const EMBLEMS: Record<ShipId, string> = {
  "thousand-sunny":
    "M0-10 2.2-5.4 7.1-7.1 5.4-2.2 10 0 5.4 2.2 7.1 7.1 2.2 5.4 0 10-2.2 5.4-7.1 7.1-5.4 2.2-10 0-5.4-2.2-7.1-7.1-2.2-5.4Z",
  "moby-dick": "M0-3C-3-8-7-4-10-8-11-1-6 1-2 3L-4 9H4L2 3C6 1 11-1 10-8 7-4 3-8 0-3Z",
  "going-merry": "M-3-2A4.5 4.5 0 1 1 3-2 4.5 4.5 0 1 1 1 4L3 9H-3L-1 4A4.5 4.5 0 1 1-3-2Z",
  "oro-jackson": "M-8 7-10-6-4-1 0-9 4-1 10-6 8 7Z",
  "red-force": "M4-10-7 2H-1L-4 10 7-3H1Z",
};

type EmblemProps = { shipId: ShipId; x: number; y: number; width: number; fill: string };

/** A ship's badge, which tells it from the others without its colour. */
export function Emblem({ shipId, x, y, width, fill }: EmblemProps): ReactElement {
  return (
    <path
      d={EMBLEMS[shipId]}
      transform={`translate(${x} ${y}) scale(${width / 20})`}
      fill={fill}
      stroke="none"
    />
  );
}

const MAST_GAP = 32;
const STERN = 20;
const BOWSPRIT = 24;

/** The picture's height above the waterline (y = 0), which just fits the tallest ship. */
const SILHOUETTE_HEIGHT = 116;

function hullLength(shipId: ShipId): number {
  return STERN + mastCount(shipId) * MAST_GAP + 16;
}

type MastProps = { shipId: ShipId; x: number; height: number; main: boolean };

function Mast({ shipId, x, height, main }: MastProps): ReactElement {
  const { colour, dark, pale } = liveryOf(shipId);
  const shares = height > 72 ? [0.47, 0.32, 0.21] : [0.62, 0.38];
  const [foot, span] = [27, height - 32];
  return (
    <g transform={`translate(${x} 0)`}>
      <path d={`M0-16V${-height - 8}`} strokeWidth={2} />
      <path d={`M0 ${-height - 8}q5-2 9 1t9 0q-4 5-9 4t-9 2Z`} fill={colour} strokeWidth={0.8} />
      {shares.map((share, tier) => {
        const bottom = -foot - span * shares.slice(0, tier).reduce((sum, each) => sum + each, 0);
        const drop = span * share - 2;
        const [top, half] = [bottom - drop, 14.5 - tier * 3];
        const belly = `q7 ${drop / 2} 2 ${drop}`;
        const badged = main && tier === 0;
        return (
          <g key={tier}>
            <path
              d={`M${1 - half} ${top}H${half - 1}${belly}Q2 ${bottom - 5} ${1 - half} ${bottom}q4 ${-drop / 2} 0 ${-drop}Z`}
              fill={badged ? colour : tier === 1 ? pale : SAIL}
            />
            <path
              d={`M${5 - half} ${top + 1}q4 ${drop / 2} 1 ${drop - 3}`}
              stroke={dark}
              strokeWidth={2.5}
              opacity={0.18}
            />
            <path d={`M${-half - 1} ${top}H${half + 1}`} strokeWidth={1.6} />
            {badged && (
              <Emblem shipId={shipId} x={3} y={top + drop / 2 - 1} width={15} fill={SAIL} />
            )}
          </g>
        );
      })}
    </g>
  );
}

function Hull({ shipId }: { shipId: ShipId }): ReactElement {
  const { colour, dark } = liveryOf(shipId);
  const bow = hullLength(shipId);
  const sheer = `M3-30 21-28 23-20Q${bow / 2}-16 ${bow - 20}-20l2-4L${bow}-26`;
  return (
    <>
      <path d={`${sheer}Q${bow - 3}-6 ${bow - 16} 2H16Q6-4 6-16Z`} fill={colour} />
      <path
        d={`M8-8Q${bow / 2}-3 ${bow - 7}-9Q${bow - 11}-2 ${bow - 16} 2H16Q10-2 8-8Z`}
        fill={dark}
      />
      <path d={`M7-17Q${bow / 2}-11 ${bow - 3}-19`} stroke={SAIL} strokeWidth={1.4} />
      <path d={sheer} stroke={WOOD} strokeWidth={2.4} />
      <path d="M8-25h4v4h-4zM14.5-24.5h4v4h-4zM1-38h4v5h-4z" fill={FLAME} strokeWidth={0.7} />
      <path d="M3-33v3" />
      {times(mastCount(shipId) * 3).map((port) => (
        <circle key={port} cx={25 + port * 10.4} cy={-10.5} r={1.7} fill={LINE} stroke="none" />
      ))}
    </>
  );
}

/** A ship from the side, sailing right. The larger it is, the more masts it has, and the taller. */
export function ShipProfile({ shipId }: { shipId: ShipId }): ReactElement {
  const count = mastCount(shipId);
  const main = Math.floor(count / 2);
  const masts = times(count).map((index) => ({
    x: STERN + 16 + index * MAST_GAP,
    height: 48 + SHIPS[shipId].size * 11 - Math.abs(index - main) * 11,
    main: index === main,
  }));
  const bow = hullLength(shipId);
  const fore = masts.at(-1) ?? { x: 0, height: 0 };
  const tops = masts.map(({ x, height }) => `${x},${-height}`).join(" ");
  return (
    <g fill="none" stroke={LINE} strokeWidth={1.1} strokeLinejoin="round" strokeLinecap="round">
      <polyline points={`4,-30 ${tops} ${bow + 21},-35`} stroke={WOOD} strokeWidth={0.7} />
      <path
        d={`M${fore.x + 12} ${7 - fore.height}Q${bow + 8} ${-fore.height * 0.62} ${bow + 18}-36Q${bow + 4}-36 ${bow - 9}-30Q${bow - 6} ${-fore.height * 0.6} ${fore.x + 12} ${7 - fore.height}Z`}
        fill={SAIL}
      />
      <path d={`M${bow - 6}-23 ${bow + 22}-35`} stroke={WOOD} strokeWidth={2.4} />
      {masts.map((mast) => (
        <Mast key={mast.x} shipId={shipId} {...mast} />
      ))}
      <Hull shipId={shipId} />
    </g>
  );
}

type Props = { shipId: ShipId; className?: string };

/** A ship's side view as an icon. All have the same height, so that they share one scale. */
export const Silhouette = memo(function Silhouette({ shipId, className }: Props): ReactElement {
  return (
    <svg
      viewBox={`0 ${-SILHOUETTE_HEIGHT} ${hullLength(shipId) + BOWSPRIT} ${SILHOUETTE_HEIGHT + 4}`}
      preserveAspectRatio="xMidYMax meet"
      className={className}
      aria-hidden
    >
      <ShipProfile shipId={shipId} />
    </svg>
  );
});
