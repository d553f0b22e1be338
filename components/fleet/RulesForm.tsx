import type { ReactElement } from "react";
import type { RulesFormProps } from "@/components/catalog/contract";
import { Switch } from "@/components/ui/Switch";
import { useMessages } from "@/hooks/useMessages";
import { fleetRuleMessages } from "@/lib/i18n/fleet-rules";
import { chosenRules } from "./chosenRules";

/** The last has no effect under Salvo, and goes without moving the others. */
const RULES = ["allowAdjacent", "salvo", "extraTurnOnHit"] as const;

export default function RulesForm({ rules, onChange }: RulesFormProps): ReactElement {
  const t = useMessages(fleetRuleMessages);
  const chosen = chosenRules(rules);
  return (
    <div className="flex flex-col gap-3">
      {RULES.filter((rule) => !chosen.salvo || rule !== "extraTurnOnHit").map((rule) => (
        <Switch
          key={rule}
          label={t[rule]}
          hint={t[`${rule}Hint`]}
          checked={chosen[rule]}
          onChange={(checked) => onChange({ ...rules, ...chosen, [rule]: checked })}
        />
      ))}
    </div>
  );
}
