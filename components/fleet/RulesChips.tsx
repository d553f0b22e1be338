import type { ReactElement } from "react";
import { Chip } from "@/components/ui/Chip";
import { useMessages } from "@/hooks/useMessages";
import { fleetRules } from "@/lib/games/fleet/schemas";
import { fleetRuleTexts } from "@/lib/i18n/fleet-rules";

export default function RulesChips({ rules }: { rules: Record<string, unknown> }): ReactElement {
  const t = useMessages(fleetRuleTexts);
  const { allowAdjacent, extraTurnOnHit } = fleetRules.parse(rules);
  return (
    <>
      <Chip>{allowAdjacent ? t.touching : t.apart}</Chip>
      <Chip>{extraTurnOnHit ? t.again : t.once}</Chip>
    </>
  );
}
