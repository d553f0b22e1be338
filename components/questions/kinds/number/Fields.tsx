import type { ReactNode } from "react";
import { useFieldProps } from "@/components/packs/editor/useFieldProps";
import { Field } from "@/components/ui/Field";
import { useLocale, useMessages } from "@/hooks/useMessages";
import { numberIn } from "@/lib/games/questions/number";
import { PACK_LIMITS } from "@/lib/games/questions/pack-limits";
import { editorMessages } from "@/lib/i18n/packs-editor";
import { spelledOut } from "../../numbers";
import type { FieldsProps } from "../contract";

export default function NumberFields(form: FieldsProps): ReactNode {
  const t = useMessages(editorMessages);
  const locale = useLocale();
  const propsOf = useFieldProps(form);
  const { margin } = form.fields;

  function readingOf(typed: string): string | undefined {
    const value = numberIn(typed, locale);
    return value === undefined ? undefined : t.readAs(spelledOut(value, locale));
  }

  return (
    <div className="grid gap-3 sm:grid-cols-3">
      <Field {...propsOf("value")} hint={readingOf(form.fields.value)} />
      <Field {...propsOf("unit", PACK_LIMITS.label)} />
      <Field {...propsOf("margin")} hint={(margin !== "0" && readingOf(margin)) || t.marginHint} />
    </div>
  );
}
