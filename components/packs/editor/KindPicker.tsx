import { useId, type ReactNode } from "react";
import { useMessages } from "@/hooks/useMessages";
import { questionFields, type Fields } from "@/lib/client/packs/fields";
import { editorMessages } from "@/lib/i18n/packs-editor";
import { kindMessages } from "@/lib/i18n/question-kinds";
import { KIND_ICONS } from "../Question";

type Kind = Fields["kind"];

const KINDS = questionFields.shape.kind.array().parse(Object.keys(KIND_ICONS));

export function KindPicker({
  value,
  onChange,
}: {
  value: Kind;
  onChange(kind: Kind): void;
}): ReactNode {
  const t = useMessages(editorMessages);
  const { names } = useMessages(kindMessages);
  const id = useId();
  return (
    <fieldset className="min-w-0" aria-describedby={id}>
      <legend className="mb-1.5 font-bold">{t.kind}</legend>
      <div className="grid grid-cols-3 gap-1 rounded-xl bg-sunken p-1 shadow-well sm:grid-cols-6">
        {KINDS.map((kind) => {
          const Icon = KIND_ICONS[kind];
          return (
            <label
              key={kind}
              className="relative flex min-h-16 flex-col items-center justify-center gap-1 rounded-lg p-1 text-center text-sm leading-none font-bold text-ink-soft has-checked:bg-ink has-checked:text-paper has-checked:shadow-piece"
            >
              <input
                type="radio"
                name={id}
                checked={kind === value}
                onChange={() => onChange(kind)}
                className="absolute inset-0 size-full cursor-pointer appearance-none rounded-lg"
              />
              <Icon className="size-5" />
              {names[kind]}
            </label>
          );
        })}
      </div>
      <p id={id} className="mt-1.5 text-sm text-ink-soft">
        {t.kindHints[value]}
      </p>
    </fieldset>
  );
}
