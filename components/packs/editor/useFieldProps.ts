import type { FieldsProps } from "@/components/questions/kinds/contract";
import { useMessages } from "@/hooks/useMessages";
import type { Faults } from "@/lib/client/packs/fields";
import { editorMessages } from "@/lib/i18n/packs-editor";

type FieldName = keyof typeof editorMessages.en.labels;

type FieldProps = {
  label: string;
  value: string;
  error: string | null;
  dir: "auto";
  onChange(event: { target: { value: string } }): void;
};

/** Gives the props that tie a text field of the question form to its value and its fault. */
export function useFieldProps(
  form: FieldsProps,
): (name: FieldName, longest?: number) => FieldProps {
  const t = useMessages(editorMessages);
  const textOf = useFaultText();
  const { fields, faults, onChange } = form;
  return (name, longest) => ({
    label: t.labels[name],
    value: fields[name],
    error: textOf(faults[name], fields[name], longest),
    dir: "auto",
    onChange: ({ target }) => onChange({ ...fields, [name]: target.value }),
  });
}

/** Words a fault. A field accepts too long a text and says so, since `maxLength` would cut it in silence. */
export function useFaultText(): (
  fault: Faults[string],
  typed?: string,
  longest?: number,
) => string | null {
  const t = useMessages(editorMessages);
  return (fault, typed = "", longest = 0) => {
    if (!fault) return null;
    return fault === "too-long" ? t.tooLong(typed.trim().length, longest) : t.faults[fault];
  };
}
