import { Plus, X } from "lucide-react";
import { useId, type ReactNode } from "react";
import { useFaultText } from "@/components/packs/editor/useFieldProps";
import { TextBox } from "@/components/packs/TextBox";
import { Button, IconButton } from "@/components/ui/Button";
import { useMessages } from "@/hooks/useMessages";
import { PACK_LIMITS } from "@/lib/games/questions/pack-limits";
import { editorMessages } from "@/lib/i18n/packs-editor";
import { letterOf } from "@/lib/questions/packs/letters";
import type { FieldsProps } from "../contract";

export default function ChoiceFields({ fields, faults, onChange }: FieldsProps): ReactNode {
  const t = useMessages(editorMessages);
  const textOf = useFaultText();
  const noteId = useId();
  const { options } = fields;
  const setOptions = (changed: typeof options): void => onChange({ ...fields, options: changed });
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
        const letter = letterOf(place);
        const change = (part: Partial<typeof option>): void =>
          setOptions(options.with(place, { ...option, ...part }));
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
              onClick={() => setOptions(options.toSpliced(place, 1))}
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
        onClick={() => setOptions([...options, { text: "", right: false }])}
      >
        <Plus />
        {t.addOption}
      </Button>
    </fieldset>
  );
}
