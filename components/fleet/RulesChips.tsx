import type { ReactElement } from "react";
import type { RulesChipsProps } from "@/components/catalog/contract";
import { Chip } from "@/components/ui/Chip";
import { useMessages } from "@/hooks/useMessages";
import { fleetRuleMessages } from "@/lib/i18n/fleet-rules";
import { chosenRules } from "./chosenRules";

export default function RulesChips({ rules }: RulesChipsProps): ReactElement {
  const t = useMessages(fleetRuleMessages);
  const { allowAdjacent, extraTurnOnHit, salvo } = chosenRules(rules);
  return (
    <>
      <Chip>{allowAdjacent ? t.touching : t.apart}</Chip>
      <Chip>{salvo ? t.salvo : extraTurnOnHit ? t.again : t.once}</Chip>
    </>
  );
}
