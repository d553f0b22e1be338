import { useId, type ReactNode } from "react";
import { FieldList } from "@/components/packs/editor/FieldList";
import { RichBox } from "@/components/packs/editor/RichBox";
import { useFaultText } from "@/components/packs/editor/useFieldProps";
import { useMessages } from "@/hooks/useMessages";
import { PACK_LIMITS } from "@/lib/games/questions/pack-limits";
import { editorMessages } from "@/lib/i18n/packs-editor";
import { letterOf } from "@/lib/questions/packs/letters";
import type { FieldsProps } from "../contract";

/** The options of one of several, of all that apply, and of a poll, which has no right ones to tick. */
export default function OptionFields({ fields, faults, onChange }: FieldsProps): ReactNode {
  const t = useMessages(editorMessages);
  const textOf = useFaultText();
  const noteId = useId();
  const { kind, options } = fields;
  const setOptions = (changed: typeof options): void => onChange({ ...fields, options: changed });
  const error = textOf(faults.options);
  const isPoll = kind === "poll";
  return (
    <FieldList
      words={{
        title: t.options,
        hint: isPoll ? t.pollHint : kind === "select" ? t.selectHint : t.choiceHint,
        add: t.addOption,
        remove: (place) => t.removeOption(letterOf(place)),
      }}
      {...{ error, noteId }}
      items={options}
      blank={{ text: "", right: false }}
      least={2}
      onChange={setOptions}
    >
      {(option, place) => {
        const letter = letterOf(place);
        const change = (part: Partial<typeof option>): void =>
          setOptions(options.with(place, { ...option, ...part }));
        return (
          <>
            {!isPoll && (
              <label className="flex h-11 w-13 shrink-0 cursor-pointer items-center justify-center gap-1 rounded-xl border border-line font-bold has-checked:border-success has-checked:bg-right-wash">
                <input
                  type="checkbox"
                  aria-label={t.isRight(letter)}
                  aria-describedby={noteId}
                  aria-invalid={Boolean(error) && faults.options !== "few-options"}
                  checked={option.right}
                  onChange={(event) => change({ right: event.target.checked })}
                  className="size-5 accent-success"
                />
                <span aria-hidden>{letter}</span>
              </label>
            )}
            <RichBox
              unlabelled
              label={t.option(letter)}
              placeholder={t.option(letter)}
              rows={1}
              value={option.text}
              error={textOf(faults[`option${place}`], option.text, PACK_LIMITS.option)}
              {...(faults.options === "few-options" &&
                !option.text.trim() && { "aria-invalid": true, "aria-describedby": noteId })}
              onChange={(event) => change({ text: event.target.value })}
            />
          </>
        );
      }}
    </FieldList>
  );
}
