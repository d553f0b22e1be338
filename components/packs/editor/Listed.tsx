import { Pencil, Trash2, Undo2 } from "lucide-react";
import type { ReactNode } from "react";
import { IconButton } from "@/components/ui/Button";
import { useMessages } from "@/hooks/useMessages";
import { isChanged, type Row } from "@/lib/client/packs/draft";
import { editorMessages } from "@/lib/i18n/packs-editor";
import { Question } from "../Question";

type Props = { row: Row; onEdit(from: HTMLElement): void; onRemove(removed: boolean): void };

/** A question in the editor. One that is removed stays in sight until the save, to be put back. */
export function Listed({ row, onEdit, onRemove }: Props): ReactNode {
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
