import { Pencil, Trash2, Undo2 } from "lucide-react";
import { lazy, Suspense, useEffect, useMemo, useRef, type ReactNode } from "react";
import { IconButton } from "@/components/ui/Button";
import { Panel } from "@/components/ui/Page";
import { Skeleton } from "@/components/ui/Pending";
import { useLocale, useMessages } from "@/hooks/useMessages";
import { fieldsOf } from "@/lib/client/packs/fields";
import { fieldsToMend } from "@/lib/client/packs/mending";
import {
  changed,
  fileRowsOf,
  omissions,
  questionsToSave,
  withChanges,
  withoutFilePicture,
  type Row,
} from "@/lib/client/packs/preview-rows";
import type { PackQuestion } from "@/lib/games/questions/kinds";
import { previewMessages } from "@/lib/i18n/packs-preview";
import { QuestionPages } from "../Pages";
import { Question } from "../Question";
import { AmbiguousQuestions, Remarks, RowLead, UnreadRows, type RowActions } from "./Problems";
import { Differences, useReplacement } from "./Replacement";
import { Summary, type PreviewProps } from "./Summary";

const Mending = lazy(() => import("./Mending"));

/** Shows how a file was read, and lets any of its questions be mended, before anything is saved. */
export function Preview(props: PreviewProps): ReactNode {
  const { kept, reply, replaced, change } = props;
  const t = useMessages(previewMessages);
  const locale = useLocale();
  const { changes, open } = kept;
  const fileRows = useMemo(() => fileRowsOf(reply), [reply]);
  const rows = useMemo(() => withChanges(fileRows, changes), [fileRows, changes]);
  const listed = useMemo(
    () => rows.flatMap(({ question, ...row }) => (question ? [{ ...row, question }] : [])),
    [rows],
  );
  const questions = useMemo(() => questionsToSave(rows), [rows]);
  const replacement = useReplacement(replaced?.questions, questions);
  const missing = omissions(reply, rows);
  const openRow = open && rows.find(({ key }) => key === open.key);
  const opener = useRef<HTMLElement>(null);

  const isMending = Boolean(openRow);
  useEffect(() => {
    if (!isMending) opener.current?.focus();
  }, [isMending]);

  const actions: RowActions = {
    onChange: (keys, each) => change({ changes: changed(changes, keys, each) }),
    onMend(row, from) {
      const { key, question, problem } = row;
      opener.current = from;
      const fields = question
        ? fieldsOf(question, locale)
        : problem && fieldsToMend(problem, locale);
      if (fields) change({ open: { key, fields: withoutFilePicture(fields, row) } });
    },
  };

  return (
    <>
      {open && openRow && (
        <Suspense fallback={<Skeleton />}>
          <Mending
            row={openRow}
            fields={open.fields}
            onChange={(fields) => change({ open: { ...open, fields } })}
            onClose={(each) => change({ open: null, changes: changed(changes, [open.key], each) })}
          />
        </Suspense>
      )}
      {/* The lists stay mounted, so that each keeps its page. */}
      <div hidden={isMending} className="grid items-start gap-4 sm:gap-6 md:grid-cols-[20rem_1fr]">
        <Summary {...props} {...{ questions, missing, replacement }} />
        <div className="flex min-w-0 flex-col gap-4 sm:gap-6">
          <AmbiguousQuestions rows={rows} {...actions} />
          <UnreadRows
            problems={reply.problems}
            rows={rows}
            isSettled={missing.unread === 0}
            onMend={actions.onMend}
          />
          {reply.notes.length > 0 && (
            <Panel title={t.notes}>
              <Remarks label={t.notes} remarks={reply.notes} />
            </Panel>
          )}
          {replacement && <Differences replacement={replacement} />}
          {listed.length > 0 && (
            <Panel title={t.questions}>
              <QuestionPages label={t.questions} rows={listed}>
                {(row) => <ListedQuestion key={row.key} row={row} {...actions} />}
              </QuestionPages>
            </Panel>
          )}
        </div>
      </div>
    </>
  );
}

/** A question that is left out stays listed, so that it can be put back. */
function ListedQuestion({
  row,
  onChange,
  onMend,
}: RowActions & { row: Row & { question: PackQuestion } }): ReactNode {
  const t = useMessages(previewMessages);
  const { key, line, question, change } = row;
  const { isLeftOut } = change;
  return (
    <li className={`flex gap-1 py-3 ${isLeftOut ? "[&_[dir]]:line-through" : ""}`}>
      <Question question={question} lead={<RowLead row={row} />} />
      <div className="-mr-2 flex max-sm:flex-col">
        <IconButton
          label={t.edit(line)}
          disabled={isLeftOut}
          onClick={(event) => onMend(row, event.currentTarget)}
        >
          <Pencil />
        </IconButton>
        <IconButton
          label={isLeftOut ? t.putBack(line) : t.leaveLineOut(line)}
          onClick={() => onChange([key], { ...change, isLeftOut: !isLeftOut })}
        >
          {isLeftOut ? <Undo2 /> : <Trash2 />}
        </IconButton>
      </div>
    </li>
  );
}
