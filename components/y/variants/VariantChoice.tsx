import { useId, type ReactElement } from "react";
import { useLocale, useMessages } from "@/hooks/useMessages";
import { VARIANTS, type Variant } from "@/lib/games/y/variants";
import { variantMessages } from "@/lib/i18n/y-variants";
import { Emblem } from "./Emblem";
import { smallPrintOf } from "./smallPrint";

type Props = { value: Variant; onChange(variant: Variant): void };

export function VariantChoice({ value, onChange }: Props): ReactElement {
  const t = useMessages(variantMessages);
  const locale = useLocale();
  const group = useId();
  return (
    <fieldset className="min-w-0">
      <legend className="mb-1.5 font-bold">{t.variant}</legend>
      <div className="grid grid-cols-4 gap-1 rounded-xl bg-sunken p-1 shadow-well">
        {VARIANTS.map((variant) => (
          <label
            key={variant}
            title={t.rules[variant]}
            className="relative flex flex-col items-center gap-1 rounded-lg pt-2 pb-1.5 text-xs leading-tight font-bold text-ink-soft first:col-span-2 has-checked:bg-ink has-checked:text-paper has-checked:shadow-piece"
          >
            <input
              type="radio"
              name={group}
              checked={variant === value}
              aria-describedby={variant === value ? group : undefined}
              onChange={() => onChange(variant)}
              className="absolute inset-0 size-full cursor-pointer appearance-none rounded-lg"
            />
            <Emblem variant={variant} />
            {t.names[variant]}
          </label>
        ))}
      </div>
      <p id={group} className="mt-1.5 min-h-[4.2em] text-sm leading-snug text-ink-soft">
        <b className="text-ink">{t.rules[value]}</b> {smallPrintOf(value, locale)}
      </p>
    </fieldset>
  );
}
