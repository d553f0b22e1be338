import type { ReactNode } from "react";
import { useLocale, useMessages } from "@/hooks/useMessages";
import { reviewMessages } from "@/lib/i18n/review";

/** How far a review has come. Once it is done, only a screen reader is told. */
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
