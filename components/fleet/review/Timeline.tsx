import type { ReactElement } from "react";
import { Card } from "@/components/review/parts";
import { Button } from "@/components/ui/Button";
import { useMessages } from "@/hooks/useMessages";
import { costliest } from "@/lib/games/fleet/review/score";
import type { JudgedVolley } from "@/lib/games/fleet/review/volleys";
import { fleetReviewMessages } from "@/lib/i18n/fleet-review";

const COSTLIEST = 3;

type Props = {
  volleys: readonly JudgedVolley[];
  salvo: boolean;
  at: number;
  last: number;
  seek(at: number): void;
  /** Seeks without scrolling, which would take the slider from under the finger. */
  slide(at: number): void;
};

/** A bar chart of each shot's chance against the best one's. It is also a slider along the match. */
export function Timeline({ volleys, salvo, at, last, seek, slide }: Props): ReactElement {
  const t = useMessages(fleetReviewMessages);
  const nameOf = salvo ? t.salvo : t.shot;
  const title = t.timeline[salvo ? "salvos" : "shots"];
  const worst = volleys.length === last ? costliest(volleys, COSTLIEST) : null;
  return (
    <Card className="text-sm lg:col-start-2">
      <h2 className="font-display text-base font-bold">{title}</h2>
      <div className="relative rounded has-focus-visible:outline-2 has-focus-visible:outline-focus">
        <div
          aria-hidden
          className="grid h-20 border-b border-edge"
          style={{ gridTemplateColumns: `repeat(${last}, minmax(0, 1fr))` }}
        >
          {volleys.map((volley, index) => (
            <Column key={index} volley={volley} current={index + 1 === at} />
          ))}
        </div>
        <input
          type="range"
          min={1}
          max={last}
          value={Math.max(1, at)}
          aria-label={title}
          aria-valuetext={nameOf(Math.max(1, at))}
          onChange={(event) => slide(event.target.valueAsNumber)}
          className="absolute inset-0 size-full cursor-pointer touch-pan-y opacity-0"
        />
      </div>
      <p className="mt-1 text-xs text-ink-soft">{t.timelineKey}</p>
      <div className="mt-1.5 flex min-h-10 flex-wrap items-center gap-x-2 gap-y-1">
        {worst && <b className="max-sm:w-full">{worst.length > 0 ? t.costliest : t.noneCostly}</b>}
        {worst?.map((index) => (
          <Button key={index} size="small" onClick={() => seek(index + 1)}>
            {nameOf(index + 1)}
          </Button>
        ))}
      </div>
    </Card>
  );
}

function Column({
  volley: { shots },
  current,
}: {
  volley: JudgedVolley;
  current: boolean;
}): ReactElement {
  const height = (figure: "chance" | "bestChance"): string =>
    `${(100 * shots.reduce((sum, shot) => sum + shot[figure], 0)) / shots.length}%`;
  return (
    <div
      className={`flex flex-col rounded-t-sm ${current ? "bg-brass/30 outline-2 outline-ink" : ""}`}
    >
      <div className="flex h-3 items-center justify-center gap-px">
        {shots.map(
          ({ shot }, index) =>
            shot.outcome !== "miss" && (
              <span key={index} className="aspect-square w-1.5 min-w-0 rounded-full bg-fire" />
            ),
        )}
      </div>
      <div className="relative mx-[8%] flex-1 *:absolute *:inset-x-0 *:bottom-0">
        <span className="bg-edge/45" style={{ height: height("bestChance") }} />
        <span className="bg-ink" style={{ height: height("chance") }} />
      </div>
    </div>
  );
}
