import { Undo2 } from "lucide-react";
import type { ReactNode } from "react";
import { Button } from "@/components/ui/Button";
import { Panel } from "@/components/ui/Page";
import { useMessages } from "@/hooks/useMessages";
import type { Fields } from "@/lib/client/packs/fields";
import {
  withFilePicture,
  withoutFilePicture,
  type Change,
  type Row,
} from "@/lib/client/packs/preview-rows";
import { previewMessages } from "@/lib/i18n/packs-preview";
import { QuestionForm } from "../editor/QuestionForm";
import { Remark } from "./Problems";

type Props = {
  row: Row;
  fields: Fields;
  onChange(fields: Fields): void;
  /** Closes the form, and leaves the row with this change. */
  onClose(change: Change): void;
};

/** The editor's form for one row, under what the file says there. */
export default function Mending({ row, fields, onChange, onClose }: Props): ReactNode {
  const t = useMessages(previewMessages);
  const { line, problem, change } = row;
  return (
    <div className="mx-auto flex w-full max-w-3xl flex-col gap-3">
      {problem && (
        <Panel className="border-2 border-brass!">
          <Remark {...problem} excerpt={problem.source} />
        </Panel>
      )}
      <QuestionForm
        title={problem ? t.mend(line) : t.edit(line)}
        fields={withFilePicture(fields, row)}
        onChange={(typed) => onChange(withoutFilePicture(typed, row))}
        onDone={(question) => onClose({ question: withoutFilePicture(question, row) })}
        onCancel={() => onClose(change)}
      />
      {change.question && (
        <Button variant="quiet" onClick={() => onClose({})}>
          <Undo2 />
          {t.undoMend}
        </Button>
      )}
    </div>
  );
}
