import { useMemo, useState, type ReactNode } from "react";
import { Panel } from "@/components/ui/Panel";
import { useMessages } from "@/hooks/useMessages";
import { questionsRead, type Ways } from "@/lib/client/packs/readings";
import { previewMessages } from "@/lib/i18n/packs-preview";
import { QuestionPages } from "../Pages";
import { Question } from "../Question";
import type { Reading } from "../shelf/useReading";
import { Doubts } from "./Doubts";
import { Remarks } from "./Remarks";
import { Summary } from "./Summary";

/** A file as it was read, before anything is saved. */
export function Preview({ reading, onBack }: { reading: Reading; onBack(): void }): ReactNode {
  const t = useMessages(previewMessages);
  const { reply } = reading;
  const [ways, setWays] = useState<Ways>(new Map());
  const rows = useMemo(
    () => questionsRead(reply, ways).map((read, place) => ({ ...read, place })),
    [reply, ways],
  );
  const unread = reply.problems.filter(({ readings }) => !readings);
  return (
    <div className="grid items-start gap-4 sm:gap-6 md:grid-cols-[20rem_1fr]">
      <Summary {...{ reading, rows, ways, onBack }} />
      <div className="flex min-w-0 flex-col gap-4 sm:gap-6">
        <Doubts problems={reply.problems} ways={ways} onChange={setWays} />
        {unread.length > 0 && (
          <Panel title={t.problems} className="border-2 border-danger!">
            <p className="text-sm text-ink-soft">{t.problemsHint}</p>
            <Remarks label={t.problems} remarks={unread} />
          </Panel>
        )}
        {reply.notes.length > 0 && (
          <Panel title={t.notes}>
            <Remarks label={t.notes} remarks={reply.notes} />
          </Panel>
        )}
        {rows.length > 0 && (
          <Panel title={t.questions}>
            <QuestionPages label={t.questions} rows={rows}>
              {({ place, line, question }) => (
                <li key={place} className="py-3">
                  <Question question={question} lead={t.line(line)} />
                </li>
              )}
            </QuestionPages>
          </Panel>
        )}
      </div>
    </div>
  );
}
