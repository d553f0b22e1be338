import { Pause, Play } from "lucide-react";
import type { ReactNode } from "react";
import { Button } from "@/components/ui/Button";
import { useLocale, useMessages } from "@/hooks/useMessages";
import { replayMessages } from "@/lib/i18n/replay";
import { StepCount, Steps } from "./Steps";
import type { Playback } from "./usePlayback";
import { usePlaybackKeys } from "./usePlaybackKeys";

export function Controls({ playback }: { playback: Playback }): ReactNode {
  const t = useMessages(replayMessages);
  const { at, last, playing, seek } = playback;
  const speed = `${playback.speed.toLocaleString(useLocale())}×`;
  const Toggle = playing ? Pause : Play;
  usePlaybackKeys(playback);
  return (
    <section aria-label={t.controls} className="shrink-0 border-t-2 rim border-b-0">
      <div className="mx-auto grid h-[4.625rem] max-w-4xl grid-cols-[3.5rem_minmax(0,1fr)_3.5rem] content-center items-center px-3 sm:flex sm:h-[3.375rem] sm:gap-4">
        <input
          type="range"
          aria-label={t.position}
          aria-valuetext={t.stepOf(at, last)}
          min={0}
          max={last}
          value={at}
          onChange={(event) => seek(event.target.valueAsNumber)}
          className="col-span-3 h-7 min-w-0 cursor-pointer accent-brass scheme-dark sm:flex-1"
        />
        <StepCount at={at} last={last} className="sm:w-16" />
        <div className="flex justify-center sm:order-first">
          <Steps {...playback}>
            <Button
              variant="primary"
              size="icon"
              className="mx-1 h-9 w-14 shrink!"
              aria-label={playing ? t.pause : t.play}
              aria-keyshortcuts="Space"
              onClick={playback.toggle}
            >
              <Toggle className="fill-current" />
            </Button>
          </Steps>
        </div>
        <Button
          variant="quiet"
          size="small"
          className="w-11 justify-self-end border border-current/30 px-0! tabular-nums"
          aria-label={t.speed(speed)}
          title={t.speed(speed)}
          onClick={playback.nextSpeed}
        >
          {speed}
        </Button>
      </div>
    </section>
  );
}
