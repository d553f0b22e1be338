import { useEffect, useRef, useState, type ReactNode } from "react";
import { packUiOf } from "@/components/questions/kinds";
import { Button } from "@/components/ui/Button";
import { Field } from "@/components/ui/Field";
import { Panel } from "@/components/ui/Page";
import { useLocale, useMessages } from "@/hooks/useMessages";
import { LONGEST, readFields, type Fields } from "@/lib/client/packs/fields";
import { PACK_KINDS, type PackQuestion } from "@/lib/games/questions/kinds";
import { editorMessages } from "@/lib/i18n/packs-editor";
import { PictureField } from "../pictures/PictureField";
import { KindPicker } from "./KindPicker";
import { RichBox } from "./RichBox";
import { useFieldProps } from "./useFieldProps";

/** Every kind's fields load with the editor, so that a form opens whole and at once. */
const KINDS = await Promise.all(
  PACK_KINDS.map(async ({ name }) => ({
    name,
    Fields: (await packUiOf(name).loadFields()).default,
  })),
);

type Props = {
  title: string;
  fields: Fields;
  onChange(fields: Fields): void;
  onDone(question: PackQuestion): void;
  onCancel(): void;
};

export function QuestionForm({ title, fields, onChange, onDone, onCancel }: Props): ReactNode {
  const t = useMessages(editorMessages);
  const locale = useLocale();
  const form = useRef<HTMLFormElement>(null);
  // Faults are shown only after a first attempt to submit, not while the question is being typed.
  const [tries, setTries] = useState(0);
  const read = readFields(fields, locale);
  const faults = tries > 0 ? read.faults : {};
  const propsOf = useFieldProps({ fields, faults, onChange });
  const kind = KINDS.find(({ name }) => name === fields.kind);

  useEffect(() => {
    const wanted = tries > 0 ? "[aria-invalid=true]" : "textarea";
    form.current?.querySelector<HTMLElement>(wanted)?.focus();
  }, [tries]);

  return (
    <Panel title={title}>
      <form
        ref={form}
        noValidate
        autoComplete="off"
        className="flex flex-col gap-3"
        onSubmit={(event) => {
          event.preventDefault();
          if (read.question) onDone(read.question);
          else setTries(tries + 1);
        }}
      >
        <RichBox
          {...propsOf("text", LONGEST.text)}
          hint={t.markupHint}
          className="min-h-18 text-lg"
        />
        <PictureField {...{ fields, faults, onChange }} />
        <KindPicker value={fields.kind} onChange={(name) => onChange({ ...fields, kind: name })} />
        {kind && <kind.Fields {...{ fields, faults, onChange }} />}
        <div className="grid gap-3 sm:grid-cols-2">
          <Field {...propsOf("category", LONGEST.category)} />
          <Field {...propsOf("seconds")} inputMode="numeric" hint={t.secondsHint} />
        </div>
        <RichBox {...propsOf("explanation", LONGEST.explanation)} hint={t.explanationHint} />
        <div className="flex gap-3 *:flex-1">
          <Button onClick={onCancel}>{t.cancel}</Button>
          <Button type="submit" variant="primary">
            {t.done}
          </Button>
        </div>
      </form>
    </Panel>
  );
}
