import type { ReactNode } from "react";
import { When } from "@/components/ui/When";
import { useMessages } from "@/hooks/useMessages";
import type { ReportHeading } from "@/lib/api/reports";
import { reportListMessages } from "@/lib/i18n/reports";

type Props = { heading: ReportHeading; label?: string; children: ReactNode };

/** The top of a report or a review: which match it is, and whether that is still going on. */
export function ReportCover({ heading, label, children }: Props): ReactNode {
  const t = useMessages(reportListMessages);
  const { name, closesAt, startedAt, endedAt } = heading;
  return (
    <div className="navy-card flex flex-wrap items-center gap-x-4 gap-y-2 px-5 py-4 sm:px-8 sm:py-5">
      <div className="min-w-0 flex-1 basis-56">
        <p className="eyebrow text-on-navy-soft">
          {label ?? (closesAt === null ? t.lesson : t.homework)} · <When at={startedAt} />
        </p>
        <h1 className="font-display text-xl leading-tight font-bold wrap-anywhere text-brass-light sm:text-4xl">
          <bdi>{name ?? t.builtIn}</bdi>
        </h1>
        {endedAt === null && (
          <p className="font-bold">
            {closesAt === null ? (
              t.inPlay
            ) : (
              <>
                {t.openUntil} <When at={closesAt} />
              </>
            )}
          </p>
        )}
      </div>
      <div className="flex flex-wrap gap-2 text-brass-light empty:hidden max-sm:w-full max-sm:*:flex-auto">
        {children}
      </div>
    </div>
  );
}
