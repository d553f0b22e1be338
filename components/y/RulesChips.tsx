import type { ReactElement } from "react";
import type { RulesChipsProps } from "@/components/catalog/contract";
import { Chip } from "@/components/ui/Chip";
import { useMessages } from "@/hooks/useMessages";
import { yRuleTexts } from "@/lib/i18n/y-rules";
import { chosenRules } from "./chosenRules";

/** Once a game is `underWay`, who starts is plain to see. */
export default function RulesChips({
  rules,
  underWay = false,
}: RulesChipsProps & { underWay?: boolean }): ReactElement {
  const t = useMessages(yRuleTexts);
  const { size, first, swap, layout } = chosenRules(rules);
  const setUp = layout !== undefined && /[br]/i.test(layout);
  return (
    <>
      <Chip>{t.sizeChip(size)}</Chip>
      <Chip>{setUp ? t.fromPosition : swap ? t.swapOn : t.swapOff}</Chip>
      {!underWay && <Chip>{t.starts[first]}</Chip>}
    </>
  );
}
