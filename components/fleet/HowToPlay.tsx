import type { ReactElement, ReactNode } from "react";
import { useMessages } from "@/hooks/useMessages";
import { SHIP_IDS, SHIPS, type Placement } from "@/lib/games/fleet/placement";
import { fleetRules, type Shot } from "@/lib/games/fleet/schemas";
import { fireAt } from "@/lib/games/fleet/shots";
import { fleetGuideMessages } from "@/lib/i18n/fleet-guide";
import { Brackets } from "./art/marks";
import { Silhouette } from "./art/Silhouette";
import { Chart, MARK_ART, Plot, squaresOf } from "./board/Chart";

const SUNK: Placement = { shipId: "going-merry", row: 6, col: 1, orientation: "vertical" };
const FLEET: Placement[] = [
  { shipId: "thousand-sunny", row: 1, col: 3, orientation: "horizontal" },
  { shipId: "moby-dick", row: 4, col: 8, orientation: "vertical" },
  SUNK,
  { shipId: "oro-jackson", row: 4, col: 3, orientation: "horizontal" },
  { shipId: "red-force", row: 8, col: 4, orientation: "horizontal" },
];

/** The sample shots. In each number, the tens are the row and the units the column. */
const SHOTS = [22, 55, 71, 61, 81, 87, 38, 15, 16].reduce<Shot[]>(
  (shots, at) => [...shots, fireAt(FLEET, shots, { row: Math.floor(at / 10), col: at % 10 })],
  [],
);
const SQUARES = squaresOf({ ships: [SUNK], shots: SHOTS }, fleetRules.parse({}));
const LEGEND = ["miss", "hit", "sunk", "proven", "last"] as const;

type StepProps = { title: string; text: string; chart?: ReactNode; children?: ReactNode };

function Step({ title, text, chart, children }: StepProps): ReactElement {
  return (
    <div className="flex flex-col items-center gap-4 sm:flex-row sm:items-start sm:gap-6">
      <div className="flex w-full min-w-0 flex-col gap-2">
        <h3 className="font-display text-lg font-bold text-brass-ink">{title}</h3>
        <p>{text}</p>
        {children}
      </div>
      {chart && (
        <div className="w-full max-w-72 shrink-0">
          <Chart>{chart}</Chart>
        </div>
      )}
    </div>
  );
}

export default function HowToPlay(): ReactElement {
  const t = useMessages(fleetGuideMessages);
  return (
    <div className="flex flex-col gap-7">
      <Step title={t.goal} text={t.goalText}>
        <ul className="mt-1 flex flex-wrap justify-center gap-x-5 gap-y-3 rounded-xl bg-sunken p-3 text-sm shadow-well">
          {SHIP_IDS.map((shipId) => (
            <li key={shipId} className="flex flex-col items-center">
              <Silhouette shipId={shipId} className="mb-1 h-20" />
              <b>{SHIPS[shipId].name}</b>
              <span className="text-ink-soft">{t.squares(SHIPS[shipId].size)}</span>
            </li>
          ))}
        </ul>
      </Step>
      <Step title={t.place} text={t.placeText} chart={<Plot ships={FLEET} squares={[]} />} />
      <Step title={t.fire} text={t.fireText} chart={<Plot ships={[SUNK]} squares={SQUARES} />}>
        <ul className="flex flex-col gap-1.5 text-sm">
          {LEGEND.map((mark) => (
            <li key={mark} className="flex items-center gap-2.5">
              <svg
                viewBox="-21 -21 42 42"
                className="size-8 shrink-0 rounded bg-chart-sea"
                aria-hidden
              >
                {mark === "last" ? <Brackets /> : MARK_ART[mark]}
              </svg>
              {t.legend[mark]}
            </li>
          ))}
        </ul>
      </Step>
      <Step title={t.rules} text={t.rulesText} />
      <Step title={t.salvo} text={t.salvoText} />
      <Step title={t.keyboard} text={t.keyboardText} />
    </div>
  );
}
