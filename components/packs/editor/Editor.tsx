import { Pencil, Plus, Trash2, Undo2 } from "lucide-react";
import { useEffect, useRef, useState, type ReactNode } from "react";
import { Button, IconButton } from "@/components/ui/Button";
import { Confirm } from "@/components/ui/Dialog";
import { Field } from "@/components/ui/Field";
import { Panel } from "@/components/ui/Page";
import { EmptyState } from "@/components/ui/Pending";
import { useLocale, useMessages } from "@/hooks/useMessages";
import { oneLine } from "@/lib/api/name";
import type { PackContent } from "@/lib/api/packs";
import { addedRow, isChanged, questionsIn, withRow, type Row } from "@/lib/client/packs/draft";
import { BLANK, fieldsOf } from "@/lib/client/packs/fields";
import type { PackQuestion } from "@/lib/games/questions/kinds";
import { PACK_LIMITS } from "@/lib/games/questions/pack-limits";
import { packMessages } from "@/lib/i18n/packs";
import { editorMessages } from "@/lib/i18n/packs-editor";
import { previewMessages } from "@/lib/i18n/packs-preview";
import { useUnsaved } from "@/store/deviceStore";
import { QuestionPages, type QuestionList } from "../Pages";
import { Question } from "../Question";
import { QuestionForm } from "./QuestionForm";
import type { Editing } from "./useDraft";

type SaveBarProps = {
  unsaved: boolean;
  /** There is no saved pack yet. */
  isNew: boolean;
  busy: boolean;
  failure: string | null;
  onSave(): void;
  onDiscard(): void;
};

/**
 * The Save and Discard buttons. They stick to the bottom of the window while there are unsaved
 * edits.
 */
function SaveBar({ unsaved, isNew, busy, failure, onSave, onDiscard }: SaveBarProps): ReactNode {
  const t = useMessages(editorMessages);
  const notKept = useUnsaved();
  const [asking, setAsking] = useState(false);
  const news = unsaved ? (notKept ? t.notKept : t.unsaved) : !isNew && t.saved;
  return (
    <div
      className={`flex flex-wrap items-center gap-2 rounded-2xl border-2 bg-paper p-2 pb-2.5 pl-3 ${unsaved ? "sticky bottom-2 border-brass shadow-box" : "border-line"}`}
    >
      {failure && (
        <p role="alert" className="w-full leading-snug font-bold text-danger">
          {failure}
        </p>
      )}
      <p role="status" className="min-w-0 flex-1 text-sm leading-tight font-bold">
        {news}
      </p>
      <Button
        variant="quiet"
        className="px-2!"
        disabled={busy || !unsaved}
        onClick={() => setAsking(true)}
      >
        {t.discard}
      </Button>
      <Button variant="primary" disabled={busy || !unsaved} onClick={onSave}>
        {busy ? t.saving : t.save}
      </Button>
      {asking && (
        <Confirm
          title={t.discardTitle}
          yes={t.discard}
          no={t.stay}
          onYes={() => {
            setAsking(false);
            onDiscard();
          }}
          onNo={() => setAsking(false)}
        >
          <p>{t.discardHint}</p>
        </Confirm>
      )}
    </div>
  );
}

type QuestionRowProps = {
  row: Row;
  onEdit(from: HTMLElement): void;
  onRemove(removed: boolean): void;
};

/**
 * A question in the editor. A removed one stays listed until the pack is saved, so that it can be
 * restored.
 */
function QuestionRow({ row, onEdit, onRemove }: QuestionRowProps): ReactNode {
  const t = useMessages(editorMessages);
  const { slot, was, question, removed } = row;
  const number = slot + 1;
  const state = removed ? "removed" : !was ? "added" : isChanged(row) && "changed";
  return (
    <li className={`flex gap-1 py-3 ${removed ? "[&_[dir]]:line-through" : ""}`}>
      <Question
        question={question}
        lead={
          <>
            <b className="tabular-nums">{number}</b>{" "}
            {state && (
              <b
                className={`rounded-full px-2 text-xs ${removed ? "bg-danger text-on-danger" : "bg-brass text-on-brass"}`}
              >
                {t.states[state]}
              </b>
            )}
          </>
        }
      />
      <div className="-mr-2 flex max-sm:flex-col">
        <IconButton
          label={t.edit(number)}
          disabled={removed}
          onClick={(event) => onEdit(event.currentTarget)}
        >
          <Pencil />
        </IconButton>
        <IconButton
          label={removed ? t.restore(number) : t.remove(number)}
          onClick={() => onRemove(!removed)}
        >
          {removed ? <Undo2 /> : <Trash2 />}
        </IconButton>
      </div>
    </li>
  );
}

type Props = {
  editing: Editing;
  /** Resolves to null once saved, or else to the text of the failure. */
  onSave(content: PackContent): Promise<string | null>;
};

export function Editor({ editing, onSave }: Props): ReactNode {
  const t = useMessages(editorMessages);
  const packs = useMessages(packMessages);
  const { questions: listName } = useMessages(previewMessages);
  const locale = useLocale();
  const { saved, draft, rows, change } = editing;
  const { edits, open } = draft;
  const name = draft.name ?? saved.name;
  const [busy, setBusy] = useState(false);
  const [failure, setFailure] = useState<string | null>(null);
  const list = useRef<QuestionList>(null);
  const opener = useRef<HTMLElement>(null);

  const isTyping = open !== null;
  useEffect(() => {
    if (!isTyping) opener.current?.focus();
  }, [isTyping]);

  function begin(row: Row | null, from: HTMLElement): void {
    opener.current = from;
    setFailure(null);
    editing.begin({ row, fields: row ? fieldsOf(row.question, locale) : BLANK });
  }

  function finish(question: PackQuestion): void {
    const row = open?.row ? { ...open.row, question } : addedRow(saved, edits, question);
    change({ edits: withRow(edits, row), open: null });
    if (!open?.row) list.current?.showLast();
  }

  function validate({ name, questions }: PackContent): string | null {
    if (!name) return packs.noName;
    if (questions.length === 0) return t.needsOne;
    return questions.length > PACK_LIMITS.questions ? t.tooMany(PACK_LIMITS.questions) : null;
  }

  async function save(): Promise<void> {
    const content = { name: oneLine(name), questions: questionsIn(rows) };
    setFailure(null);
    setBusy(true);
    const refusal = validate(content) ?? (await onSave(content));
    if (refusal === null) editing.discard();
    setFailure(refusal);
    setBusy(false);
  }

  return (
    <div className="mx-auto w-full max-w-3xl">
      {open && (
        <QuestionForm
          title={open.row ? t.change : t.add}
          fields={open.fields}
          onChange={(fields) => change({ open: { ...open, fields } })}
          onDone={finish}
          onCancel={() => change({ open: null })}
        />
      )}
      {/* The list stays mounted, so that it keeps its page and its search. */}
      <div hidden={isTyping} className="flex flex-col gap-3">
        <Panel>
          <fieldset disabled={busy} className="flex min-w-0 flex-col gap-2">
            <Field
              label={packs.name}
              value={name}
              maxLength={PACK_LIMITS.name}
              error={failure && !oneLine(name) ? packs.noName : null}
              dir="auto"
              autoComplete="off"
              onChange={({ target: { value } }) =>
                change({ name: value === saved.name ? null : value })
              }
            />
            {rows.length === 0 && <EmptyState text={t.none} />}
            <QuestionPages ref={list} label={listName} rows={rows}>
              {(row) => (
                <QuestionRow
                  key={row.slot}
                  row={row}
                  onEdit={(from) => begin(row, from)}
                  onRemove={(removed) => change({ edits: withRow(edits, { ...row, removed }) })}
                />
              )}
            </QuestionPages>
            <Button onClick={(event) => begin(null, event.currentTarget)}>
              <Plus />
              {t.add}
            </Button>
          </fieldset>
        </Panel>
        <SaveBar
          {...{ busy, failure }}
          unsaved={editing.unsaved}
          isNew={saved.questions.length === 0}
          onSave={() => void save()}
          onDiscard={() => {
            setFailure(null);
            editing.discard();
          }}
        />
      </div>
    </div>
  );
}
