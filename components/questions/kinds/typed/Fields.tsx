import { useId, type ReactNode } from "react";
import { FieldList } from "@/components/packs/editor/FieldList";
import { useFaultText } from "@/components/packs/editor/useFieldProps";
import { TextBox } from "@/components/packs/TextBox";
import { Switch } from "@/components/ui/Switch";
import { useMessages } from "@/hooks/useMessages";
import { PACK_LIMITS } from "@/lib/games/questions/pack-limits";
import { editorMessages } from "@/lib/i18n/packs-editor";
import { kindMessages } from "@/lib/i18n/question-kinds";
import type { FieldsProps } from "../contract";

export default function TypedFields({ fields, faults, onChange }: FieldsProps): ReactNode {
  const t = useMessages(editorMessages);
  const { exact: exactLabel } = useMessages(kindMessages);
  const textOf = useFaultText();
  const noteId = useId();
  const { accepted, exact } = fields;
  const setAccepted = (changed: string[]): void => onChange({ ...fields, accepted: changed });
  return (
    <>
      <FieldList
        words={{
          title: t.spellings,
          hint: t.spellingsHint,
          add: t.addSpelling,
          remove: (place) => t.removeSpelling(place + 1),
        }}
        noteId={noteId}
        items={accepted}
        blank=""
        least={1}
        onChange={setAccepted}
      >
        {(text, place) => (
          <TextBox
            unlabelled
            label={t.spelling(place + 1)}
            placeholder={t.spelling(place + 1)}
            rows={1}
            dir="auto"
            value={text}
            error={textOf(faults[`accepted${place}`], text, PACK_LIMITS.typed)}
            // A player types one line.
            onChange={({ target }) =>
              setAccepted(accepted.with(place, target.value.replaceAll("\n", " ")))
            }
          />
        )}
      </FieldList>
      <Switch
        label={exactLabel}
        hint={exact ? t.exactHint : t.forgivingHint}
        checked={exact}
        onChange={(checked) => onChange({ ...fields, exact: checked })}
      />
    </>
  );
}
