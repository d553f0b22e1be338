import type { ReactElement } from "react";
import { Chip } from "@/components/ui/Chip";
import { useMessages } from "@/hooks/useMessages";
import type { YRules } from "@/lib/games/y/schemas";
import { allowsSwap } from "@/lib/games/y/variants";
import { yChipMessages } from "@/lib/i18n/y";

/** Chips for the rules that every variant has: the board's size and the swap rule. */
export function BoardChips({ rules }: { rules: YRules }): ReactElement {
  const t = useMessages(yChipMessages);
  const { size, swap, layout, variant } = rules;
  const setUp = layout !== undefined && /[br]/i.test(layout);
  return (
    <>
      <Chip>{t.size(size)}</Chip>
      <Chip>{setUp ? t.fromPosition : swap && allowsSwap(variant) ? t.swapOn : t.swapOff}</Chip>
    </>
  );
}
