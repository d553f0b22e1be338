import { CheckCheck, Pencil } from "lucide-react";
import { useId, useState, type ReactNode } from "react";
import { QuestionText } from "@/components/questions/QuestionText";
import { Button } from "@/components/ui/Button";
import { Panel } from "@/components/ui/Page";
import { useMessages } from "@/hooks/useMessages";
import {
  rowsToReadAlike,
  type Change,
  type Problem,
  type Row,
} from "@/lib/client/packs/preview-rows";
import { previewMessages } from "@/lib/i18n/packs-preview";
import { Pages } from "../Pages";
import { Question, useAnswers } from "../Question";

const REMARKS_A_PAGE = 8;

export type RowActions = {
  onChange(keys: readonly string[], change: Change): void;
  /** Opens the row's form. The focus goes back to `from` when it closes. */
  onMend(row: Row, from: HTMLElement): void;
};

type Props = RowActions & { rows: readonly Row[] };

/** Lists the questions that can be read in several ways, for the person to choose one. */
export function AmbiguousQuestions(props: Props): ReactNode {
  const t = useMessages(previewMessages);
  const doubts = props.rows.filter(({ problem }) => problem?.readings);
  if (doubts.length === 0) return null;
  return (
    <Panel title={t.doubts} className="border-2 border-brass!">
      <Pages label={t.doubts} rows={doubts} size={REMARKS_A_PAGE}>
        {(row) => <AmbiguousQuestion key={row.key} {...props} row={row} />}
      </Pages>
    </Panel>
  );
}

function AmbiguousQuestion({ rows, row, onChange, onMend }: Props & { row: Row }): ReactNode {
  const t = useMessages(previewMessages);
  const answersOf = useAnswers();
  const name = useId();
  const [spread, setSpread] = useState(false);
  const { key, problem, change } = row;
  const chosen = change.isLeftOut ? null : change.way;
  const alike = chosen ? rowsToReadAlike(rows, chosen) : [];

  const choices = (problem?.readings ?? []).map(({ way, label, question }) => ({
    way,
    label,
    answer: answersOf(question).flatMap(({ text, right }) => (right ? [text] : [])),
  }));
  return (
    <li className="py-3">
      <fieldset className="flex min-w-0 flex-col gap-1.5">
        <legend className="mb-2 w-full">{problem && <Remark {...problem} />}</legend>
        {!change.question &&
          [...choices, { way: null, label: t.leaveOut, answer: [] }].map(
            ({ way, label, answer }) => (
              <label
                key={way ?? ""}
                className="flex min-h-11 cursor-pointer items-center gap-2.5 rounded-xl border border-line px-3 py-1 leading-tight has-checked:border-plum-ink has-checked:bg-plum-wash"
              >
                <input
                  type="radio"
                  name={name}
                  checked={chosen === way}
                  onChange={() => onChange([key], way ? { way } : { isLeftOut: true })}
                  className="size-4 shrink-0 accent-plum-ink"
                />
                <span className="min-w-0 wrap-anywhere">
                  <bdi className="block font-bold">
                    <QuestionText text={answer.join(" · ")} />
                  </bdi>{" "}
                  <span className="text-sm text-ink-soft">{label}</span>
                </span>
              </label>
            ),
          )}
        <Mended row={row} />
        <div className="mt-1 flex flex-wrap gap-2">
          {chosen && (alike.length > 0 || spread) && (
            <Button
              size="small"
              // The button stays after it is used, so that it keeps the focus.
              aria-disabled={alike.length === 0}
              className="aria-disabled:border-line aria-disabled:shadow-none"
              onClick={() => {
                setSpread(true);
                onChange(alike, { way: chosen });
              }}
            >
              <CheckCheck />
              {alike.length > 0 ? t.alike(alike.length) : t.allAlike}
            </Button>
          )}
          <MendButton row={row} onMend={onMend} />
        </div>
      </fieldset>
    </li>
  );
}

/** Lists what was not read. A mended row stays in the list, so that nothing moves under the hand. */
export function UnreadRows({
  problems,
  rows,
  isSettled,
  onMend,
}: Pick<Props, "rows" | "onMend"> & { problems: Problem[]; isSettled: boolean }): ReactNode {
  const t = useMessages(previewMessages);
  const rowOf = new Map(rows.flatMap((row) => (row.problem ? [[row.problem, row]] : [])));
  const unread = [...problems.entries()].filter(([, { readings }]) => !readings);
  if (unread.length === 0) return null;
  return (
    <Panel title={t.problems} className={isSettled ? "" : "border-2 border-danger!"}>
      <p className="text-sm text-ink-soft">{isSettled ? t.allMended : t.problemsHint}</p>
      <Pages label={t.problems} rows={unread} size={REMARKS_A_PAGE}>
        {([place, problem]) => {
          const row = rowOf.get(problem);
          return (
            <li key={place} className="flex flex-col gap-2 py-3">
              {!row?.question && <Remark {...problem} />}
              {row && <Mended row={row} />}
              {row && <MendButton row={row} onMend={onMend} />}
            </li>
          );
        }}
      </Pages>
    </Panel>
  );
}

function Mended({ row }: { row: Row }): ReactNode {
  const { change, question } = row;
  return (
    change.question && question && <Question question={question} lead={<RowLead row={row} />} />
  );
}

function MendButton({ row, onMend }: { row: Row } & Pick<Props, "onMend">): ReactNode {
  const t = useMessages(previewMessages);
  return (
    <Button
      size="small"
      className="self-start"
      onClick={(event) => onMend(row, event.currentTarget)}
    >
      <Pencil />
      {row.change.question ? t.edit(row.line) : t.mend(row.line)}
    </Button>
  );
}

/** A row's line in the file, and what has been done to it. */
export function RowLead({ row: { line, problem, change } }: { row: Row }): ReactNode {
  const t = useMessages(previewMessages);
  const { isLeftOut, question } = change;
  return (
    <>
      {t.line(line)}{" "}
      {(isLeftOut || question) && (
        <b
          className={`rounded-full px-2 text-xs ${isLeftOut ? "bg-danger text-on-danger" : "bg-brass text-on-brass"}`}
        >
          {t.states[isLeftOut ? "leftOut" : problem ? "mended" : "changed"]}
        </b>
      )}
    </>
  );
}

/** One problem or note: its line in the file, its message, and the text that it is about. */
export function Remark({ line, message, excerpt }: Problem): ReactNode {
  const t = useMessages(previewMessages);
  return (
    <span className="block leading-snug wrap-anywhere">
      <b>{t.line(line)}:</b> {message}{" "}
      {excerpt && (
        <code className="mt-1 block rounded-lg bg-sunken px-2 py-1 text-xs whitespace-pre-wrap text-ink-soft">
          {excerpt}
        </code>
      )}
    </span>
  );
}

export function Remarks({ label, remarks }: { label: string; remarks: Problem[] }): ReactNode {
  return (
    <Pages label={label} rows={[...remarks.entries()]} size={REMARKS_A_PAGE}>
      {([place, remark]) => (
        <li key={place} className="py-2">
          <Remark {...remark} />
        </li>
      )}
    </Pages>
  );
}
