import { useState, type ReactNode } from "react";
import { useControlsAhead } from "@/components/questions/kinds/onDemand";
import type { RulesChipsProps, RulesFormProps } from "@/components/catalog/contract";
import { PackChip } from "@/components/questions/PackChip";
import { packNameIn } from "@/components/questions/source";
import { Chip } from "@/components/ui/Chip";
import { Segmented } from "@/components/ui/Segmented";
import { useMessages } from "@/hooks/useMessages";
import { questionType } from "@/lib/games/questions/kinds";
import { partyRules, type PartyRules } from "@/lib/games/versus/party/rules";
import { duelRules, type DuelRules } from "@/lib/games/versus/rules";
import { paceMessages } from "@/lib/i18n/pace";
import { versusRuleMessages } from "@/lib/i18n/versus-rules";
import { TopicChips, TopicsForm } from "../hub/Topics";

type Rules = Pick<PartyRules, keyof Omit<DuelRules, "lives">> & { lives?: number };

const CHOICES = [
  { rule: "lives", values: [1, 3, 5, 7], unit: "" },
  { rule: "rounds", values: [5, 10, 15, 20], unit: "" },
  { rule: "secondsPerQuestion", values: [10, 15, 20, 30], unit: " s" },
  { rule: "revealSeconds", values: [3, 5, 7, 10], unit: " s" },
] as const;

/** With a `packName`, the pack is shown in place of the topics. */
type Props = { rules: Rules; packName: string | null };

function Form({ rules, packName, onChange }: Props & Pick<RulesFormProps, "onChange">): ReactNode {
  const labels = { ...useMessages(versusRuleMessages).labels, ...useMessages(paceMessages).labels };
  // A small pack starts with as many rounds as it has questions, and that stays among the choices.
  const [initial] = useState(rules);
  return (
    <div className="flex flex-col gap-4">
      {packName === null && (
        <TopicsForm rules={rules} onChange={(topics) => onChange({ ...rules, ...topics })} />
      )}
      {CHOICES.map(({ rule, values, unit }) => {
        const value = rules[rule];
        const options = [...new Set([...values, initial[rule] ?? values[0]])]
          .sort((a, b) => a - b)
          .map((each) => ({ value: each, label: `${each}${unit}` }));
        return (
          typeof value === "number" && (
            <Segmented<number>
              key={rule}
              label={labels[rule]}
              {...{ options, value }}
              onChange={(chosen) => onChange({ ...rules, [rule]: chosen })}
            />
          )
        );
      })}
    </div>
  );
}

function Chips({ rules, packName }: Props): ReactNode {
  const t = useMessages(versusRuleMessages);
  const { seconds } = useMessages(paceMessages);
  return (
    <>
      {packName !== null && <PackChip name={packName} />}
      {rules.lives !== undefined && <Chip>{t.lives(rules.lives)}</Chip>}
      <Chip>{t.rounds(rules.rounds)}</Chip>
      {rules.secondsPerQuestion && <Chip>{seconds(rules.secondsPerQuestion)}</Chip>}
      {packName === null && <TopicChips rules={rules} />}
    </>
  );
}

export function DuelForm({ rules, onChange }: RulesFormProps): ReactNode {
  return <Form rules={duelRules.parse(rules)} packName={packNameIn(rules)} onChange={onChange} />;
}

export function PartyForm({ rules, onChange }: RulesFormProps): ReactNode {
  const parsed = partyRules.parse({ kinds: questionType.options, ...rules });
  return <Form rules={parsed} packName={packNameIn(rules)} onChange={onChange} />;
}

export function DuelChips({ rules }: RulesChipsProps): ReactNode {
  return <Chips rules={duelRules.parse(rules)} packName={packNameIn(rules)} />;
}

export function PartyChips({ rules }: RulesChipsProps): ReactNode {
  // The lobby shows these, so a pack's first question need not wait for its controls.
  useControlsAhead(packNameIn(rules) !== null);
  return <Chips rules={partyRules.parse(rules)} packName={packNameIn(rules)} />;
}
