import type { ReactElement } from "react";
import { useMessages } from "@/hooks/useMessages";
import { cellIndex, sameCell, type Placement } from "@/lib/games/fleet/placement";
import type { JudgedVolley } from "@/lib/games/fleet/review/volleys";
import type { FleetRules, Shot } from "@/lib/games/fleet/schemas";
import { shipsAfloat } from "@/lib/games/fleet/shots";
import { fleetReviewMessages } from "@/lib/i18n/fleet-review";
import { Brackets } from "../art/marks";
import { FIRE, FLAME, INK, LINE, mix, SAIL } from "../art/paint";
import { At, Chart, Layer, PlacedShip, Plot, squaresOf, type Square } from "../board/Chart";
import { SquareTable } from "../board/SquareGrid";
import { useFigures } from "./useFigures";

/**
 * Full heat is `HEADROOM` times a map's best chance, so that a flat map looks mild. It is capped at
 * `ALWAYS_FULL`, so that one sure hit does not wash out the rest.
 */
const HEADROOM = 1.4;
const ALWAYS_FULL = 0.5;

/** Above this heat, dark text is unreadable and an outlined light one is used. */
const HOT = 0.55;

type Props = {
  /** The shots before this volley, which are all that the shooter knew. */
  earlier: Shot[];
  /** Undefined until the worker has judged this volley. */
  volley: JudgedVolley | undefined;
  /** Whether to mark the volley's shots, and the best ones. */
  judged: boolean;
  fleet: readonly Placement[];
  showShips: boolean;
  rules: FleetRules;
};

/** Where the ships were likely to be before a shot. */
export function HeatChart({
  earlier,
  volley,
  judged,
  fleet,
  showShips,
  rules,
}: Props): ReactElement {
  const t = useMessages(fleetReviewMessages);
  const { chance } = useFigures();
  const afloat = shipsAfloat(earlier);
  const wrecks = fleet.filter(({ shipId }) => !afloat.includes(shipId));
  const squares = squaresOf({ ships: showShips ? [...fleet] : wrecks, shots: earlier }, rules).map(
    (square) => ({ ...square, last: false }),
  );
  const chanceOf = ({ cell }: Square): number => volley?.chances[cellIndex(cell)] ?? 0;
  const fullHeat = Math.min(ALWAYS_FULL, HEADROOM * Math.max(...squares.map(chanceOf)));
  const heatOf = (square: Square): number => Math.min(1, chanceOf(square) / fullHeat);
  const fired = judged && volley ? volley.shots.map(({ shot }) => shot.cell) : [];
  const best = judged && volley ? volley.best : [];

  function noteOf(square: Square): string {
    const here = sameCell.bind(null, square.cell);
    return [
      volley && square.mark === "open" && chance(chanceOf(square)),
      fired.some(here) && t.fired,
      best.some(here) && t.best,
    ]
      .filter(Boolean)
      .join(", ");
  }

  const warm = squares.filter((square) => chanceOf(square) > 0);
  return (
    <div>
      <Chart>
        <Layer>
          {warm.map((square) => (
            <At key={cellIndex(square.cell)} cell={square.cell}>
              <HeatSquare heat={heatOf(square)} />
            </At>
          ))}
          <g opacity={0.85}>
            {showShips &&
              fleet
                .filter((ship) => !wrecks.includes(ship))
                .map((ship) => <PlacedShip key={ship.shipId} ship={ship} />)}
          </g>
        </Layer>
        <Plot ships={wrecks} squares={squares} />
        <Layer>
          {warm.map((square) => (
            <At key={cellIndex(square.cell)} cell={square.cell}>
              <text
                y={5}
                textAnchor="middle"
                fontSize={15}
                fontWeight={700}
                paintOrder="stroke"
                strokeLinejoin="round"
                {...(square.shipId || heatOf(square) > HOT
                  ? { fill: SAIL, stroke: LINE, strokeWidth: 3 }
                  : { fill: INK })}
              >
                {chance(chanceOf(square)).replace(/\s?%/, "")}
              </text>
            </At>
          ))}
          {fired.map((cell) => (
            <At key={cellIndex(cell)} cell={cell}>
              <Brackets />
            </At>
          ))}
          {best.map((cell) => (
            <At key={cellIndex(cell)} cell={cell}>
              <g transform="translate(13 -13)">
                <Star />
              </g>
            </At>
          ))}
        </Layer>
        <SquareTable label={t.map} squares={squares} noteOf={noteOf} />
      </Chart>
      <HeatKey />
    </div>
  );
}

function HeatKey(): ReactElement {
  const t = useMessages(fleetReviewMessages);
  return (
    <ul
      aria-hidden
      className="mt-1.5 flex flex-wrap justify-center gap-x-3 text-xs text-ink-soft *:flex *:items-center *:gap-1 [&_svg]:size-4"
    >
      <li>
        <svg viewBox="-20 -20 40 40">
          <HeatSquare heat={1} />
        </svg>
        {t.scale}
      </li>
      <li>
        <svg viewBox="-21 -21 42 42">
          <Brackets />
        </svg>
        {t.fired}
      </li>
      <li>
        <svg viewBox="-10 -10 20 20">
          <Star />
        </svg>
        {t.best}
      </li>
    </ul>
  );
}

/** `heat` is from 0 to 1. */
function HeatSquare({ heat }: { heat: number }): ReactElement {
  const fill = mix(FIRE, Math.round(100 * heat ** 2), FLAME);
  return (
    <rect x={-19} y={-19} width={38} height={38} rx={3} fill={fill} opacity={0.9 * heat ** 1.5} />
  );
}

function Star(): ReactElement {
  return (
    <path
      d="M0-9 2.6-3.4 8.6-2.8 4.1 1.4 5.3 7.3 0 4.3-5.3 7.3-4.1 1.4-8.6-2.8-2.6-3.4Z"
      fill={SAIL}
      stroke={LINE}
      strokeWidth={1.5}
      strokeLinejoin="round"
    />
  );
}
