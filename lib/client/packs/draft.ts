import * as z from "zod";
import { packQuestion, type PackQuestion } from "../../games/questions/kinds";
import { questionFields } from "./fields";

const row = z.object({
  /** The question's index in the saved pack. Added questions get the indexes after its end. */
  slot: z.int().min(0),
  /** The question as it is saved, or null for an added one. */
  was: packQuestion.nullable(),
  question: packQuestion,
  removed: z.boolean(),
});

/**
 * A pack's unsaved edits. It holds only what differs, so it is small to store and can be applied to
 * a newer revision.
 */
export const packDraft = z.object({
  revision: z.string(),
  name: z.string().nullable(),
  edits: z.array(row),
  /** The question being typed, and the row that it will replace. */
  open: z.object({ row: row.nullable(), fields: questionFields }).nullable(),
});

export type Row = z.infer<typeof row>;
export type Draft = z.infer<typeof packDraft>;
export type Saved = { revision: string; name: string; questions: readonly PackQuestion[] };

export function isUnsaved({ name, edits, open }: Draft): boolean {
  return name !== null || edits.length > 0 || open !== null;
}

/** All that a question says, whatever the order of its fields. Its id is left out, as a draft may have none. */
function contentOf(question: PackQuestion): string {
  const names = Object.keys({ ...question, ...question.picture }).filter((name) => name !== "id");
  return JSON.stringify(question, names.sort());
}

/** The question with that id, or with none. */
function withId(question: PackQuestion, id: string | undefined): PackQuestion {
  const copy = { ...question, id };
  if (id === undefined) delete copy.id;
  return copy;
}

export function isChanged({ was, question }: Row): boolean {
  return was !== question && (!was || contentOf(was) !== contentOf(question));
}

/**
 * Every question as the editor lists it, including the removed ones. An edited one has the id of the
 * saved question that it replaces, so it keeps its results. An added one has none.
 */
export function rowsOf(questions: Saved["questions"], edits: readonly Row[]): Row[] {
  const rows = questions.map((was, slot): Row => ({ slot, was, question: was, removed: false }));
  for (const edit of edits.toSorted((a, b) => a.slot - b.slot)) {
    const id = edit.was ? questions[edit.slot]?.id : undefined;
    const row = { ...edit, question: withId(edit.question, id) };
    if (edit.was) rows[edit.slot] = row;
    else rows.push(row);
  }
  return rows;
}

export function questionsIn(rows: readonly Row[]): PackQuestion[] {
  return rows.flatMap(({ question, removed }) => (removed ? [] : [question]));
}

export function withRow(edits: readonly Row[], edit: Row): Row[] {
  const others = edits.filter(({ slot }) => slot !== edit.slot);
  return edit.removed || isChanged(edit) ? [...others, edit] : others;
}

export function addedRow(saved: Saved, edits: readonly Row[], question: PackQuestion): Row {
  const slot = Math.max(saved.questions.length, ...edits.map((edit) => edit.slot + 1));
  return { slot, was: null, question, removed: false };
}

/**
 * The draft as it applies to what is saved now. An edit follows its question wherever that has
 * moved. If the question is gone, what was typed is added, unless it is there already.
 */
export function draftFor(saved: Saved, kept: Draft | undefined): Draft {
  const { revision, questions } = saved;
  if (!kept) return { revision, name: null, edits: [], open: null };
  if (kept.revision === revision) return kept;

  const unclaimed: (string | null)[] = questions.map(contentOf);
  function claim(question: PackQuestion, near: number): number {
    const content = contentOf(question);
    const slot = unclaimed[near] === content ? near : unclaimed.indexOf(content);
    if (slot >= 0) unclaimed[slot] = null;
    return slot;
  }

  const edits: Row[] = [];
  const moved = new Map<number, Row>();
  for (const edit of kept.edits.toSorted((a, b) => a.slot - b.slot)) {
    const slot = edit.was ? claim(edit.was, edit.slot) : -1;
    if (slot < 0 && (edit.removed || claim(edit.question, edit.slot) >= 0)) continue;
    const followed = slot < 0 ? addedRow(saved, edits, edit.question) : { ...edit, slot };
    edits.push(followed);
    moved.set(edit.slot, followed);
  }

  function follow({ slot, question }: Row): Row | null {
    const at = claim(question, slot);
    const untouched = at < 0 ? null : { slot: at, was: question, question, removed: false };
    return moved.get(slot) ?? untouched;
  }
  const open = kept.open && { ...kept.open, row: kept.open.row && follow(kept.open.row) };
  return { revision, name: kept.name === saved.name ? null : kept.name, edits, open };
}
