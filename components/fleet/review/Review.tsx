import { Eye, EyeOff } from "lucide-react";
import { useEffect, useMemo, useRef, useState, type ReactElement } from "react";
import type { ReviewProps } from "@/components/catalog/contract";
import { Progress, Stalled, Stepper } from "@/components/review/parts";
import { IconButton } from "@/components/ui/Button";
import { Name } from "@/components/ui/Name";
import { Panel } from "@/components/ui/Page";
import { Segmented } from "@/components/ui/Segmented";
import { useMessages } from "@/hooks/useMessages";
import type { Placement } from "@/lib/games/fleet/placement";
import type { JudgedVolley } from "@/lib/games/fleet/review/volleys";
import { fleetRules, fleetView } from "@/lib/games/fleet/schemas";
import { volleysOf } from "@/lib/games/fleet/shots";
import { rivalOf, type Seat } from "@/lib/games/game";
import { fleetReviewMessages, shotVerdictMessages } from "@/lib/i18n/fleet-review";
import { HeatChart } from "./HeatChart";
import { Judgement } from "./Judgement";
import type { ReviewReply, ReviewRequest } from "./review.worker";
import { Summary } from "./Summary";
import { Timeline } from "./Timeline";

export default function Review({ view, seat }: ReviewProps): ReactElement {
  const t = useMessages(shotVerdictMessages);
  const { request, fleets } = useMemo(() => {
    const { shotsFired, shotsReceived, revealed } = fleetView.parse(view.state);
    const shotsBySeat = view.seat === 1 ? [shotsReceived, shotsFired] : [shotsFired, shotsReceived];
    return {
      request: { rules: fleetRules.parse(view.rules), shotsBySeat },
      fleets: revealed ?? [],
    };
  }, [view]);
  if (request.shotsBySeat.flat().length === 0) {
    return (
      <Panel title={t.noShots} className="m-auto w-[min(100%-1rem,28rem)]">
        {t.noShotsHint}
      </Panel>
    );
  }
  return <Shots {...{ view, seat, request, fleets }} />;
}

type Props = ReviewProps & { request: ReviewRequest; fleets: Placement[][] };

function Shots({ view, seat, request, fleets }: Props): ReactElement {
  const t = useMessages(fleetReviewMessages);
  const { rules, shotsBySeat } = request;
  const { volleys, retry } = useJudged(request);
  const viewer = seat ?? 0;
  const shooters = [viewer, rivalOf(viewer)].filter((each) => shotsBySeat[each]?.length);
  const [{ shooter, at }, setPlace] = useState({ shooter: shooters[0] ?? viewer, at: 0 });
  const [showShips, setShowShips] = useState(false);
  const board = useRef<HTMLDivElement>(null);

  const counts = shotsBySeat.map((shots) => volleysOf(shots).length);
  const [done, total] = [volleys.flat().length, counts.reduce((sum, count) => sum + count)];
  const [own, last] = [volleys[shooter] ?? [], counts[shooter] ?? 0];
  const volley = own[Math.max(0, at - 1)];
  const nameOf = (each: Seat): string =>
    each === seat ? t.you : (view.players[each]?.name ?? "—");

  function seek(to: number): void {
    setPlace({ shooter, at: to });
    board.current?.scrollIntoView({ block: "end" });
  }

  return (
    <>
      <div className="relative min-h-0 flex-1 overflow-y-auto">
        <div className="mx-auto grid max-w-xl grid-cols-1 gap-3 p-2 lg:max-w-6xl lg:grid-cols-[min(100dvh-12.5rem,50%)_minmax(0,1fr)] lg:grid-rows-[auto_auto_auto_1fr] lg:gap-x-6 lg:p-4">
          <div className="lg:col-start-2">
            <Summary {...{ view, seat, nameOf }} volleys={done === total ? volleys : null}>
              {retry ? <Stalled retry={retry} /> : <Progress done={done} total={total} />}
            </Summary>
          </div>
          <div ref={board} className="flex scroll-my-2 flex-col gap-2 lg:contents">
            <div className="flex flex-col gap-2 lg:sticky lg:top-4 lg:col-start-1 lg:row-span-4 lg:row-start-1 lg:self-start">
              <div className="[&_label]:min-w-0 [&_legend]:sr-only">
                <Segmented
                  label={t.whose}
                  options={shooters.map((value) => ({
                    value,
                    label:
                      value === seat ? (
                        t.yourShots
                      ) : (
                        <Name className="pointer-events-none">{nameOf(value)}</Name>
                      ),
                  }))}
                  value={shooter}
                  onChange={(value) => setPlace({ shooter: value, at: 0 })}
                />
              </div>
              <HeatChart
                earlier={shotsBySeat[shooter]?.slice(0, volley?.earlier ?? 0) ?? []}
                fleet={fleets[rivalOf(shooter)] ?? []}
                judged={at > 0}
                {...{ volley, rules, showShips }}
              />
            </div>
            <Judgement {...{ at, volley }} salvo={rules.salvo} />
          </div>
          <Timeline
            volleys={own}
            salvo={rules.salvo}
            slide={(to) => setPlace({ shooter, at: to })}
            {...{ at, last, seek }}
          />
        </div>
      </div>
      <Stepper {...{ at, last, seek }}>
        <IconButton
          label={t.showShips}
          aria-pressed={showShips}
          onClick={() => setShowShips(!showShips)}
        >
          {showShips ? <Eye /> : <EyeOff />}
        </IconButton>
      </Stepper>
    </>
  );
}

type Judged = {
  /** The volleys that have been judged so far, by seat. */
  volleys: JudgedVolley[][];
  /** Null unless the worker has failed. */
  retry: (() => void) | null;
};

function useJudged(request: ReviewRequest): Judged {
  const [volleys, setVolleys] = useState<JudgedVolley[][]>([[], []]);
  const [failed, setFailed] = useState(false);

  useEffect(() => {
    if (failed) return undefined;
    const worker = new Worker(new URL("./review.worker.ts", import.meta.url));
    worker.onerror = () => setFailed(true);
    worker.onmessage = ({ data: { seat, volley } }: MessageEvent<ReviewReply>) =>
      // After a retry the worker starts again, so volleys that are already known are skipped.
      setVolleys((known) =>
        known.map((own, each) =>
          each === seat && volley.earlier > (own.at(-1)?.earlier ?? -1) ? [...own, volley] : own,
        ),
      );
    worker.postMessage(request);
    return () => worker.terminate();
  }, [request, failed]);

  return { volleys, retry: failed ? () => setFailed(false) : null };
}
