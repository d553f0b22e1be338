import { Check } from "lucide-react";
import type { ReactNode } from "react";
import { Button } from "@/components/ui/Button";
import { focusAndScrollUp } from "@/components/ui/focus";
import { Panel } from "@/components/ui/Page";
import { Select } from "@/components/ui/Select";
import { useMessages } from "@/hooks/useMessages";
import type { PreviewReply, PreviewTable } from "@/lib/api/packs";
import type { Work } from "@/lib/client/packs/import";
import { isReadable, withRole, type TableLayout } from "@/lib/client/packs/layout";
import { appMessages } from "@/lib/i18n/app";
import { packMessages } from "@/lib/i18n/packs";
import { columnMessages } from "@/lib/i18n/packs-columns";
import { columnName } from "@/lib/questions/packs/letters";
import { COLUMN_ROLES } from "@/lib/questions/packs/roles";
import { Question } from "../Question";
import { Remarks } from "./Problems";
import type { ReadingState } from "./useReading";

const ROWS_SHOWN = 4;
const QUESTIONS_SHOWN = 3;
const PROBLEMS_SHOWN = 2;

type Props = {
  trial: NonNullable<Work["trial"]>;
  reply: PreviewReply;
  reading: ReadingState;
  change(part: Partial<Work>): void;
  /** The ways to leave this file for another. */
  children: ReactNode;
};

/** Asks which sheets to read and what each column holds, and shows the questions that follow. */
export function Columns({ trial, reply, reading, change, children }: Props): ReactNode {
  const t = useMessages(columnMessages);
  const { layout, isRequired } = trial;
  const tables = (reply.tables ?? []).flatMap((table, place) => {
    const own = layout[place];
    const onChange = (next: TableLayout): void =>
      change({ trial: { ...trial, layout: layout.with(place, next) } });
    return own ? [{ place, table, layout: own, onChange }] : [];
  });
  return (
    <div ref={focusAndScrollUp} tabIndex={-1} className="flex flex-col gap-4 outline-none sm:gap-6">
      {tables.some(({ layout }) => !layout.chosen) || tables.length > 1 ? (
        <Sheets tables={tables} />
      ) : null}
      {tables.map(
        (each) =>
          each.layout.chosen && <Table key={each.place} {...each} isCurrent={reading.isCurrent} />,
      )}
      <Panel className="mx-auto flex w-full max-w-xl flex-col gap-3">
        <Outcome {...{ trial, reply, reading }} />
        <Button
          variant="primary"
          size="large"
          // What is confirmed must be what is on the screen.
          disabled={!reading.isCurrent}
          onClick={() => change({ layout, trial: null })}
        >
          <Check />
          {t.confirm}
        </Button>
        {isRequired ? (
          children
        ) : (
          <Button onClick={() => change({ trial: null })}>{t.cancel}</Button>
        )}
      </Panel>
    </div>
  );
}

type TableProps = {
  place: number;
  table: PreviewTable;
  layout: TableLayout;
  onChange(layout: TableLayout): void;
};

function Sheets({ tables }: { tables: TableProps[] }): ReactNode {
  const t = useMessages(columnMessages);
  return (
    <Panel title={t.sheets}>
      <div role="group" aria-label={t.sheets} className="grid gap-2 sm:grid-cols-2 lg:grid-cols-3">
        {tables.map(({ place, table, layout, onChange }) => (
          <label
            key={place}
            className="flex min-h-11 cursor-pointer items-center gap-2.5 rounded-xl border border-line px-3 py-1 leading-tight has-checked:border-plum-ink has-checked:bg-plum-wash"
          >
            <input
              type="checkbox"
              checked={layout.chosen}
              onChange={({ target }) => onChange({ ...layout, chosen: target.checked })}
              className="size-4 shrink-0 accent-plum-ink"
            />
            <span className="min-w-0 wrap-anywhere">
              <bdi className="block font-bold">{table.sheet ?? t.table}</bdi>{" "}
              <span className="text-sm text-ink-soft">
                {t.rows(table.rowCount)}
                {table.hidden && ` · ${t.hidden}`}
              </span>
            </span>
          </label>
        ))}
      </div>
    </Panel>
  );
}

/**
 * A table's first rows, with a role above each column. The columns wrap like words, so that a phone
 * shows every role with no scrolling sideways.
 */
function Table({
  table,
  layout,
  isCurrent,
  onChange,
}: TableProps & { isCurrent: boolean }): ReactNode {
  const t = useMessages(columnMessages);
  const { header, roles } = layout;
  const rows = table.rows.filter(({ line }) => line >= header).slice(0, ROWS_SHOWN);
  const headers = table.rows.map(({ line, cells }) => ({
    value: line,
    label: `${t.row(line)}: ${cells.filter(Boolean).join(", ").slice(0, 60)}`,
  }));
  const hasQuestion = roles.includes("question");
  return (
    <Panel title={table.sheet ?? t.table} className="wrap-anywhere">
      <Select
        label={t.header}
        options={[{ value: 0, label: t.noHeader }, ...headers]}
        value={header}
        onChange={(line) => onChange({ ...layout, header: line, sure: false })}
        className="max-w-md"
      />
      <div className="mt-4 grid grid-cols-[repeat(auto-fit,minmax(8.5rem,1fr))] gap-x-1.5 gap-y-4">
        {roles.map((role, column) => (
          <div key={column} className="flex min-w-0 flex-col gap-1.5 text-sm">
            <Select
              label={t.column(columnName(column))}
              options={COLUMN_ROLES.map((value) => ({ value, label: t.roles[value] }))}
              value={role}
              onChange={(chosen) => onChange(withRole(layout, column, chosen))}
            />
            <ul
              className={`divide-y divide-line overflow-hidden rounded-xl border ${role === "skip" ? "border-dashed border-line text-ink-soft" : role === "answer" || role === "value" ? "border-success bg-right-wash" : role === "question" ? "border-plum-ink bg-plum-wash" : "border-line bg-raised"}`}
            >
              {rows.map(({ line, cells }) => (
                <li
                  key={line}
                  dir="auto"
                  title={cells[column]}
                  className={`flex h-11 items-center px-2 leading-tight ${line === header ? "bg-sunken font-bold" : ""}`}
                >
                  <span className="line-clamp-2">{cells[column]}</span>
                </li>
              ))}
            </ul>
          </div>
        ))}
      </div>
      <h3 className="mt-5 font-display font-bold">{t.sample}</h3>
      {!hasQuestion ? (
        <p className="font-bold text-danger">{t.noQuestion}</p>
      ) : table.sample.length === 0 ? (
        <p className="text-ink-soft">{isCurrent ? t.noSample : "…"}</p>
      ) : (
        <ul
          aria-label={t.sample}
          aria-busy={!isCurrent}
          className="grid gap-x-6 transition-opacity aria-busy:opacity-50 max-md:divide-y max-md:divide-line md:grid-cols-3"
        >
          {table.sample.slice(0, QUESTIONS_SHOWN).map((question, place) => (
            <li key={place} className="min-w-0 py-2">
              <Question question={question} lead={null} />
            </li>
          ))}
        </ul>
      )}
    </Panel>
  );
}

/** Says what the whole file gives with the layout that is being tried. */
function Outcome({ trial, reply, reading }: Pick<Props, "trial" | "reply" | "reading">): ReactNode {
  const t = useMessages(columnMessages);
  const packs = useMessages(packMessages);
  const { retry } = useMessages(appMessages);
  const { isCurrent, failure } = reading;
  const { questions, problems, unread } = reply;
  const unsettled = unread + problems.filter(({ readings }) => readings).length;

  function status(): string {
    if (!trial.layout.some(({ chosen }) => chosen)) return t.noSheet;
    if (!isReadable(trial.layout)) return t.noQuestion;
    return failure ?? (isCurrent ? t.outcome(questions.length, unsettled) : packs.reading);
  }
  return (
    <>
      <p role="status" className={`text-center font-bold ${failure ? "text-danger" : ""}`}>
        {status()}
      </p>
      {failure && <Button onClick={reading.again}>{retry}</Button>}
      {isCurrent && problems.length > 0 && (
        <Remarks label={t.firstProblems} remarks={problems.slice(0, PROBLEMS_SHOWN)} />
      )}
    </>
  );
}
