import { Eye } from "lucide-react";
import type { ComponentProps, ReactNode } from "react";
import { QuestionText } from "@/components/questions/QuestionText";
import { useMessages } from "@/hooks/useMessages";
import { piecesOf } from "@/lib/games/questions/markup";
import { editorMessages } from "@/lib/i18n/packs-editor";
import { TextBox } from "../TextBox";

/** A box for a question's text. While the text has code or a formula, it is shown as players will see it. */
export function RichBox(box: ComponentProps<typeof TextBox> & { value: string }): ReactNode {
  const t = useMessages(editorMessages);
  return (
    <div className="min-w-0 flex-1">
      <TextBox dir="auto" {...box} />
      {piecesOf(box.value).some(({ kind }) => kind !== "words") && (
        <div
          role="group"
          aria-label={t.look}
          title={t.look}
          className="mt-1 mb-2 flex gap-2 rounded-xl border border-dashed border-edge px-3 py-2"
        >
          <Eye className="mt-1 size-4 shrink-0 text-brass-ink" />
          <p dir="auto" className="min-w-0 flex-1 wrap-anywhere whitespace-pre-line">
            <QuestionText text={box.value.trim()} />
          </p>
        </div>
      )}
    </div>
  );
}
