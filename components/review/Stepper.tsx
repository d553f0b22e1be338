import type { ReactNode } from "react";
import { StepCount, Steps, type Stepping } from "@/components/replay/Steps";
import { usePlaybackKeys } from "@/components/replay/usePlaybackKeys";
import { useMessages } from "@/hooks/useMessages";
import { reviewMessages } from "@/lib/i18n/review";

type Props = Stepping & {
  /** Switches of the game's own, for the bar's far end. */
  children?: ReactNode;
};

/** The bar at the foot of a review, with its keys: Left, Right, Home and End. */
export function Stepper({ at, last, seek, children }: Props): ReactNode {
  const t = useMessages(reviewMessages);
  const stepping = { at, last, seek: (to: number) => seek(Math.max(0, Math.min(to, last))) };
  usePlaybackKeys(stepping);
  return (
    <section aria-label={t.controls} className="shrink-0 border-t-2 rim border-b-0">
      <div className="mx-auto grid h-12 max-w-4xl grid-cols-[1fr_auto_1fr] items-center px-1">
        <StepCount at={at} last={last} className="pl-2" />
        <div className="flex">
          <Steps {...stepping} />
        </div>
        <div className="flex justify-end *:aria-pressed:bg-brass *:aria-pressed:text-on-brass">
          {children}
        </div>
      </div>
    </section>
  );
}
