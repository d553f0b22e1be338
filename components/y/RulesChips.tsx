import type { ReactElement } from "react";
import type { RulesChipsProps } from "@/components/catalog/contract";
import { Chip } from "@/components/ui/Chip";
import { useMessages } from "@/hooks/useMessages";
import { yRuleMessages } from "@/lib/i18n/y-rules";
import { variantMessages } from "@/lib/i18n/y-variants";
import { BoardChips } from "./BoardChips";
import { chosenRules } from "./chosenRules";

/** A variant's name means nothing to a guest, so its rule follows, unless the form is open below. */
export default function RulesChips({ rules }: RulesChipsProps): ReactElement {
  const t = useMessages(yRuleMessages);
  const variants = useMessages(variantMessages);
  const chosen = chosenRules(rules);
  const { variant, first } = chosen;
  return (
    <>
      {variant !== "classic" && <Chip>{variants.names[variant]}</Chip>}
      <BoardChips rules={chosen} />
      {variant !== "coin" && <Chip>{t.starts[first]}</Chip>}
      {variant !== "classic" && (
        <span className="order-last w-full text-center text-sm leading-tight text-balance group-open:hidden in-[summary]:text-left">
          {variants.rules[variant]}
        </span>
      )}
    </>
  );
}
