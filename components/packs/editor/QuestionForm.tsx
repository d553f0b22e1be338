import { useEffect, useRef, useState, type ComponentProps, type ReactNode } from "react";
import { spelledOut } from "@/components/questions/numbers";
import { Button } from "@/components/ui/Button";
import { Field } from "@/components/ui/Field";
import { Panel } from "@/components/ui/Panel";
import { Segmented } from "@/components/ui/Segmented";
import { useLocale, useMessages } from "@/hooks/useMessages";
import { LONGEST, numberIn, readFields, type Fields } from "@/lib/client/packs/fields";
import { editorMessages } from "@/lib/i18n/packs-editor";
import type { PackQuestion } from "@/lib/questions/packs/question";
import { TextBox } from "../TextBox";
import { OptionFields } from "./OptionFields";
import { useFaultText } from "./useFaultText";

const KINDS = ["choice", "number"] as const;

type Props = {
  title: string;
  fields: Fields;
  onChange(fields: Fields): void;
  onDone(question: PackQuestion): void;
  onCancel(): void;
};

type Bound = Pick<ComponentProps<typeof Field>, "label" | "error" | "dir"> & {
  value: string;
  onChange(event: { target: { value: string } }): void;
};

export function QuestionForm({ title, fields, onChange, onDone, onCancel }: Props): ReactNode {
  const t = useMessages(editorMessages);
  const locale = useLocale();
  const textOf = useFaultText();
  const form = useRef<HTMLFormElement>(null);
  // Nothing is called wrong while it is first being typed.
  const [tries, setTries] = useState(0);
  const read = readFields(fields, locale);
  const faults = tries > 0 ? read.faults : {};

  useEffect(() => {
    const wanted = tries > 0 ? "[aria-invalid=true]" : "textarea";
    form.current?.querySelector<HTMLElement>(wanted)?.focus();
  }, [tries]);

  function bound(name: keyof typeof t.labels): Bound {
    const most = name === "value" || name === "margin" ? 0 : LONGEST[name];
    return {
      label: t.labels[name],
      value: fields[name],
      error: textOf(faults[name], fields[name], most),
      dir: "auto",
      onChange: ({ target }) => onChange({ ...fields, [name]: target.value }),
    };
  }

  function readingOf(typed: string): string | undefined {
    const value = numberIn(typed, locale);
    if (value === undefined) return undefined;
    return t.readAs(spelledOut(value, locale));
  }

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
        <TextBox {...bound("text")} className="min-h-18 text-lg" />
        <Segmented
          label={t.kind}
          options={KINDS.map((value) => ({ value, label: t.kinds[value] }))}
          value={fields.kind}
          onChange={(kind) => onChange({ ...fields, kind })}
        />
        {fields.kind === "choice" ? (
          <OptionFields
            options={fields.options}
            faults={faults}
            onChange={(options) => onChange({ ...fields, options })}
          />
        ) : (
          <div className="grid gap-3 sm:grid-cols-3">
            <Field {...bound("value")} hint={readingOf(fields.value)} />
            <Field {...bound("unit")} />
            <Field {...bound("margin")} hint={readingOf(fields.margin) ?? t.marginHint} />
          </div>
        )}
        <Field {...bound("category")} />
        <TextBox {...bound("explanation")} hint={t.explanationHint} />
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
