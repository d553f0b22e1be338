import type { ReactElement } from "react";
import type {
  LevelNoteProps,
  RulesChipsProps,
  RulesFormProps,
} from "@/components/catalog/contract";
import { Chip } from "@/components/ui/Chip";
import { Switch } from "@/components/ui/Switch";
import { useLocale, useMessages } from "@/hooks/useMessages";
import { AVERAGE_SALVOS, AVERAGE_SHOTS } from "@/lib/games/fleet/computer/averages";
import { fleetRules, type FleetRules } from "@/lib/games/fleet/schemas";
import { fleetLevelMessages, fleetRuleMessages } from "@/lib/i18n/fleet-rules";

/** `extraTurnOnHit` is hidden under Salvo. It comes last, so that hiding it moves no other switch. */
const RULES = ["allowAdjacent", "salvo", "extraTurnOnHit"] as const;

export function RulesForm({ rules, onChange }: RulesFormProps): ReactElement {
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

export function RulesChips({ rules }: RulesChipsProps): ReactElement {
  const t = useMessages(fleetRuleMessages);
  const { allowAdjacent, extraTurnOnHit, salvo } = chosenRules(rules);
  return (
    <>
      <Chip>{allowAdjacent ? t.touching : t.apart}</Chip>
      <Chip>{salvo ? t.salvo : extraTurnOnHit ? t.again : t.once}</Chip>
    </>
  );
}

export function LevelNote({ level, rules }: LevelNoteProps): ReactElement {
  const t = useMessages(fleetLevelMessages);
  const { allowAdjacent, salvo } = chosenRules(rules);
  const average = (salvo ? AVERAGE_SALVOS : AVERAGE_SHOTS)[level][
    allowAdjacent ? "touching" : "apart"
  ];
  const digits = { minimumFractionDigits: 1, maximumFractionDigits: 1 };
  const count = average.toLocaleString(useLocale(), digits);
  return (
    <>
      {t[level]} {salvo ? t.averageSalvos(count) : t.average(count)}
    </>
  );
}

/** Stored rules may be damaged, or from another release. The game then plays by its defaults. */
export function chosenRules(stored: Record<string, unknown>): FleetRules {
  return fleetRules.safeParse(stored).data ?? fleetRules.parse({});
}
