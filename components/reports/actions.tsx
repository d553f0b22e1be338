// What a presenter can do with a report.
import { Download, RotateCcw } from "lucide-react";
import { useRouter } from "next/navigation";
import { useState, type ReactNode } from "react";
import { useLesson } from "@/components/party/lesson";
import { Button } from "@/components/ui/Button";
import { DeleteButton } from "@/components/ui/DeleteButton";
import { useFailureText } from "@/components/ui/useFailureText";
import { useMessages } from "@/hooks/useMessages";
import type { ReportHeading } from "@/lib/api/reports";
import { api, urlOf } from "@/lib/client/api";
import { download } from "@/lib/client/download";
import { fileNameOf } from "@/lib/client/packs/names";
import { reportTimeout } from "@/lib/client/reports";
import { reportListMessages, reportMessages } from "@/lib/i18n/reports";
import type { Tally } from "@/lib/reports/findings";
import { showFailure } from "@/store/failure";

const FORMATS = [
  { format: "xlsx", label: "Excel" },
  { format: "csv", label: "CSV" },
];

export function Downloads({ report }: { report: ReportHeading }): ReactNode {
  const t = useMessages(reportMessages);
  const { builtIn } = useMessages(reportListMessages);
  const [isBusy, setBusy] = useState(false);
  const { matchId, name, startedAt } = report;

  async function save(format: string): Promise<void> {
    if (isBusy) return;
    setBusy(true);
    const url = urlOf("/api/matches/{matchId}/report", { matchId, format });
    const file = await api.file(url, reportTimeout());
    setBusy(false);
    if (!file.ok) return showFailure(file.reason, file.message);
    // Swedish writes a date as 2030-01-31, which sorts well in a folder.
    const day = new Date(startedAt).toLocaleDateString("sv");
    download(fileNameOf(`${name ?? builtIn} ${day}`, format), file.value);
  }

  return (
    <div className="flex gap-2 *:flex-1">
      {FORMATS.map(({ format, label }) => (
        <Button
          key={format}
          aria-label={t.download(label)}
          aria-disabled={isBusy}
          className="aria-disabled:opacity-50"
          onClick={() => void save(format)}
        >
          <Download />
          {label}
        </Button>
      ))}
    </div>
  );
}

export function AskAgain({ pack, missed }: { pack: string; missed: Tally[] }): ReactNode {
  const t = useMessages(reportMessages);
  const only = [...new Set(missed.flatMap(({ question }) => question.id ?? []))];
  const { busy, open } = useLesson({ pack, only });
  return (
    <div className="flex flex-col gap-1.5 md:max-lg:col-span-2">
      <Button variant="primary" leaving={busy} onClick={() => void open()}>
        <RotateCcw />
        {t.again}
      </Button>
      <p className="text-center text-sm text-ink-soft">{t.againHint(only.length)}</p>
    </div>
  );
}

export function Delete({ report: { matchId, endedAt } }: { report: ReportHeading }): ReactNode {
  const t = useMessages(reportMessages);
  const router = useRouter();
  const textOf = useFailureText();

  async function remove(): Promise<string | null> {
    const reply = await api.post("/api/matches/{matchId}/report/delete", { matchId });
    // An earlier try whose reply was lost may have deleted it.
    if (!reply.ok && reply.reason !== "report-not-found") return textOf(reply.reason);
    router.replace("/reports");
    return null;
  }

  return (
    <DeleteButton texts={t} className="self-center" onDelete={remove}>
      {t.deleteHint} {endedAt === null && <b>{t.deleteOpenHint}</b>}
    </DeleteButton>
  );
}
