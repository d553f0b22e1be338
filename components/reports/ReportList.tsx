import { ChevronRight, NotebookPen, Presentation } from "lucide-react";
import type { ReactNode } from "react";
import { Link } from "@/components/ui/Button";
import { Chip } from "@/components/ui/Chip";
import { Name } from "@/components/ui/Name";
import { Panel } from "@/components/ui/Page";
import { Paged } from "@/components/ui/Paged";
import { When } from "@/components/ui/When";
import { useMessages } from "@/hooks/useMessages";
import type { ReportEntry } from "@/lib/api/reports";
import { reportListMessages } from "@/lib/i18n/reports";

const PAGE_SIZE = 10;

/** The caller's reports, newest first: all of them, or those of the pack with that id. */
export function ReportList({ pack, empty }: { pack?: string; empty: ReactNode }): ReactNode {
  const t = useMessages(reportListMessages);
  return (
    <Paged
      path="/api/reports"
      query={{ pack, limit: PAGE_SIZE }}
      label={t.title}
      rows={({ reports }) => reports.map((each) => <Entry key={each.matchId} {...each} />)}
      empty={empty}
    />
  );
}

/** The reports of one pack, on its page. */
export function PackReports({ id }: { id: string }): ReactNode {
  const t = useMessages(reportListMessages);
  return (
    <Panel title={t.title}>
      <ReportList pack={id} empty={<p className="text-ink-soft">{t.none}</p>} />
    </Panel>
  );
}

function Entry({
  matchId,
  name,
  closesAt,
  startedAt,
  endedAt,
  playerCount,
}: ReportEntry): ReactNode {
  const t = useMessages(reportListMessages);
  const Icon = closesAt === null ? Presentation : NotebookPen;
  return (
    <li>
      <Link
        href={`/reports/${matchId}`}
        className="-mx-2 flex items-center gap-3 rounded-xl p-2 hover:bg-sunken"
      >
        <Icon className="size-11 shrink-0 rounded-xl bg-plum p-2.5 text-on-navy" />
        <span className="flex min-w-0 flex-1 flex-col items-start leading-snug">
          <Name className="font-bold">{name ?? t.builtIn}</Name>{" "}
          <span className="text-sm text-ink-soft">
            {closesAt === null ? t.lesson : t.homework} · {t.pupils(playerCount)} ·{" "}
            <When at={startedAt} />{" "}
          </span>
          {endedAt === null && (
            <Chip>
              {closesAt === null ? (
                t.inPlay
              ) : (
                <>
                  {t.openUntil} <When at={closesAt} />
                </>
              )}
            </Chip>
          )}
        </span>
        <ChevronRight className="shrink-0 text-brass-ink" />
      </Link>
    </li>
  );
}
