import { Plus } from "lucide-react";
import { useEffect, useRef, useState, type ReactNode } from "react";
import { Button } from "@/components/ui/Button";
import { Field } from "@/components/ui/Field";
import { Panel } from "@/components/ui/Panel";
import { Vacant } from "@/components/ui/Pending";
import { useLocale, useMessages } from "@/hooks/useMessages";
import { oneLine } from "@/lib/api/name";
import type { PackContent } from "@/lib/api/packs";
import { addedRow, questionsIn, withRow, type Row } from "@/lib/client/packs/draft";
import { BLANK, fieldsOf } from "@/lib/client/packs/fields";
import { packMessages } from "@/lib/i18n/packs";
import { editorMessages } from "@/lib/i18n/packs-editor";
import { previewMessages } from "@/lib/i18n/packs-preview";
import { PACK_LIMITS } from "@/lib/questions/packs/limits";
import type { PackQuestion } from "@/lib/questions/packs/question";
import { QuestionPages, type QuestionList } from "../Pages";
import { Listed } from "./Listed";
import { QuestionForm } from "./QuestionForm";
import { SaveBar } from "./SaveBar";
import type { Editing } from "./useDraft";

type Props = {
  editing: Editing;
  /** Gives why it was not saved. */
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

  function faultIn({ name, questions }: PackContent): string | null {
    if (!name) return packs.noName;
    if (questions.length === 0) return t.needsOne;
    return questions.length > PACK_LIMITS.questions ? t.tooMany(PACK_LIMITS.questions) : null;
  }

  async function save(): Promise<void> {
    const content = { name: oneLine(name), questions: questionsIn(rows) };
    setFailure(null);
    setBusy(true);
    const refusal = faultIn(content) ?? (await onSave(content));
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
      {/* Only hidden, so that its page and its search are there to come back to. */}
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
            {rows.length === 0 && <Vacant text={t.none} />}
            <QuestionPages ref={list} label={listName} rows={rows}>
              {(row) => (
                <Listed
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
