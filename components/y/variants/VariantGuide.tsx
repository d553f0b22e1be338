import type { ReactElement } from "react";
import { useLocale, useMessages } from "@/hooks/useMessages";
import { VARIANTS } from "@/lib/games/y/variants";
import { variantMessages } from "@/lib/i18n/y-variants";
import { Emblem } from "./Emblem";
import { smallPrintOf } from "./smallPrint";

export function VariantGuide(): ReactElement {
  const t = useMessages(variantMessages);
  const locale = useLocale();
  return (
    <ul className="flex flex-col gap-2.5">
      {VARIANTS.filter((variant) => variant !== "classic").map((variant) => (
        <li key={variant} className="flex items-center gap-2.5 leading-tight">
          <Emblem variant={variant} />
          <span>
            <b>{t.names[variant]}.</b> {t.rules[variant]}{" "}
            <span className="text-ink-soft">{smallPrintOf(variant, locale)}</span>
          </span>
        </li>
      ))}
    </ul>
  );
}
