import type { ComponentProps, ReactNode } from "react";
import { StepCount, Steps, usePlaybackKeys, type Stepping } from "@/components/replay/Steps";
import { Button } from "@/components/ui/Button";
import { useLocale, useMessages } from "@/hooks/useMessages";
import { appMessages } from "@/lib/i18n/app";
import { reviewMessages } from "@/lib/i18n/review";

/** A review's progress bar. When the review is done it disappears, and a screen reader is told. */
export function Progress({ done, total }: { done: number; total: number }): ReactNode {
  const t = useMessages(reviewMessages);
  const locale = useLocale();
  const working = done < total;
  return (
    <>
      <p role="status" className="sr-only">
        {!working && t.ready}
      </p>
      {working && (
        <div className="flex items-center gap-3 text-sm font-bold text-ink-soft">
          <span aria-hidden>{t.working}</span>
          <div
            role="progressbar"
            aria-label={t.working}
            aria-valuenow={Math.floor((100 * done) / total)}
            className="h-2 flex-1 overflow-hidden rounded-full border border-edge bg-sunken"
          >
            <div
              className="h-full origin-left bg-brass transition-[scale] motion-reduce:transition-none"
              style={{ scale: `${done / total} 1` }}
            />
          </div>
          <span aria-hidden className="w-10 text-right tabular-nums">
            {(Math.floor((100 * done) / total) / 100).toLocaleString(locale, { style: "percent" })}
          </span>
        </div>
      )}
    </>
  );
}

/** Says that a review's worker has failed, and offers to try again. */
export function Stalled({ retry }: { retry(): void }): ReactNode {
  const t = useMessages(reviewMessages);
  const app = useMessages(appMessages);
  return (
    <p role="alert" className="flex items-center justify-between gap-3 font-bold text-danger">
      {t.stalled}
      <Button size="small" className="shrink-0" onClick={retry}>
        {app.retry}
      </Button>
    </p>
  );
}

/** A section of a review. It is tighter than a `Panel`, as it shares a phone's screen with a board. */
export function Card({ className = "", ...section }: ComponentProps<"section">): ReactNode {
  return (
    <section
      {...section}
      className={`rounded-2xl border border-line bg-paper px-3 py-2.5 shadow-card lg:px-4 ${className}`}
    />
  );
}

type Props = Stepping & {
  /** The game's own toggles, shown at the right of the bar. */
  children?: ReactNode;
};

/** The bar at the foot of a review, with its keys: Left, Right, Home and End. */
export function Stepper({ at, last, seek, children }: Props): ReactNode {
  const t = useMessages(reviewMessages);
  const stepping = { at, last, seek: (to: number) => seek(Math.max(0, Math.min(to, last))) };
  usePlaybackKeys(stepping);
  return (
    <section aria-label={t.controls} className="shrink-0 border-t-2 navy-bar border-b-0">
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
