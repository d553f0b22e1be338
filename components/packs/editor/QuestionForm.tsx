import { Plus, X } from "lucide-react";
import { useEffect, useId, useRef, useState, type ComponentProps, type ReactNode } from "react";
import { spelledOut } from "@/components/questions/numbers";
import { Button, IconButton } from "@/components/ui/Button";
import { Field } from "@/components/ui/Field";
import { Panel } from "@/components/ui/Panel";
import { Segmented } from "@/components/ui/Segmented";
import { useLocale, useMessages } from "@/hooks/useMessages";
import {
  LONGEST,
  NO_OPTION,
  numberIn,
  readFields,
  type Fault,
  type Faults,
  type Fields,
} from "@/lib/client/packs/fields";
import { editorMessages } from "@/lib/i18n/packs-editor";
import { PACK_LIMITS } from "@/lib/games/questions/pack-limits";
import type { PackQuestion } from "@/lib/questions/packs/question";
import { TextBox } from "../TextBox";

type Options = Fields["options"];
type OptionFieldsProps = { options: Options; faults: Faults; onChange(options: Options): void };

function OptionFields({ options, faults, onChange }: OptionFieldsProps): ReactNode {
  const t = useMessages(editorMessages);
  const textOf = useFaultText();
  const noteId = useId();
  const error = textOf(faults.options);
  return (
    <fieldset className="flex min-w-0 flex-col">
      <legend className="font-bold">{t.options}</legend>
      <p
        id={noteId}
        aria-live="polite"
        className={`mb-2 text-sm ${error ? "font-bold text-danger" : "text-ink-soft"}`}
      >
        {error ?? t.optionsHint}
      </p>
      {options.map((option, place) => {
        const letter = String.fromCharCode(65 + place);
        const change = (part: Partial<typeof option>): void =>
          onChange(options.with(place, { ...option, ...part }));
        return (
          <div key={place} className="flex items-start gap-1.5">
            <label className="grid size-11 shrink-0 cursor-pointer place-items-center rounded-xl border border-line has-checked:border-success has-checked:bg-right-wash">
              <input
                type="checkbox"
                aria-label={t.isRight(letter)}
                aria-describedby={noteId}
                aria-invalid={Boolean(error)}
                checked={option.right}
                onChange={(event) => change({ right: event.target.checked })}
                className="size-5 accent-success"
              />
            </label>
            <TextBox
              unlabelled
              label={t.option(letter)}
              placeholder={t.option(letter)}
              rows={1}
              dir="auto"
              value={option.text}
              error={textOf(faults[`option${place}`], option.text, PACK_LIMITS.option)}
              onChange={(event) => change({ text: event.target.value })}
            />
            <IconButton
              label={t.removeOption(letter)}
              className="mt-0.5 -mr-2"
              disabled={options.length <= 2}
              onClick={() => onChange(options.toSpliced(place, 1))}
            >
              <X />
            </IconButton>
          </div>
        );
      })}
      <Button
        variant="quiet"
        className="self-start text-brass-ink"
        disabled={options.length >= PACK_LIMITS.options}
        onClick={() => onChange([...options, NO_OPTION])}
      >
        <Plus />
        {t.addOption}
      </Button>
    </fieldset>
  );
}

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

/** A field takes text that is too long and says so, as a limit would cut a pasted one in silence. */
function useFaultText(): (fault?: Fault, typed?: string, most?: number) => string | null {
  const t = useMessages(editorMessages);
  return (fault, typed = "", most = 0) => {
    if (!fault) return null;
    return fault === "too-long" ? t.tooLong(typed.trim().length, most) : t.faults[fault];
  };
}
