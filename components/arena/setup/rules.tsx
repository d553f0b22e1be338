import type { ReactNode } from "react";
import type { RulesChipsProps, RulesFormProps } from "@/components/catalog/contract";
import { PackChip } from "@/components/questions/PackChip";
import { packNameIn } from "@/components/questions/source";
import { Chip } from "@/components/ui/Chip";
import { Segmented } from "@/components/ui/Segmented";
import { useMessages } from "@/hooks/useMessages";
import { LANES } from "@/lib/games/arena/names";
import { arenaNames } from "@/lib/i18n/arena";
import { arenaSetupMessages } from "@/lib/i18n/arena-setup";
import { paceMessages } from "@/lib/i18n/pace";
import { CLOCK_CHOICES, DIFFICULTY_CHOICES, readSetup, TOPIC_CHOICES } from "./choices";

export function RulesForm(props: RulesFormProps): ReactNode {
  return (
    <>
      {props.rules.pack === undefined && <QuestionsForm {...props} />}
      <ClocksForm {...props} />
    </>
  );
}

export function QuestionsForm({ rules, onChange }: RulesFormProps): ReactNode {
  const t = useMessages(arenaSetupMessages);
  const names = useMessages(arenaNames);
  const { topics, difficulty } = readSetup(rules);
  const choose = (index: number, topic: string): void =>
    onChange({ ...rules, topics: topics.map((each, at) => (at === index ? topic : each)) });
  return (
    <div className="flex flex-col gap-4">
      <fieldset className="flex min-w-0 flex-col gap-1.5">
        <legend className="font-bold">{t.topics}</legend>
        <p className="text-sm text-ink-soft">{t.topicsHint}</p>
        {LANES.map((lane, index) => (
          <label key={lane} className="flex items-center gap-3">
            <span className="w-18 shrink-0 eyebrow text-meadow-ink">{names.lanes[lane]}</span>
            <select
              value={topics[index]}
              onChange={(event) => choose(index, event.target.value)}
              className="min-h-11 min-w-0 flex-1 rounded-xl border border-edge bg-raised px-2 font-bold"
            >
              {TOPIC_CHOICES.map((topic) => (
                <option key={topic} value={topic}>
                  {names.topics[topic]}
                </option>
              ))}
            </select>
          </label>
        ))}
      </fieldset>
      <Segmented
        label={t.difficulty}
        options={DIFFICULTY_CHOICES.map((value) => ({ value, label: t.difficulties[value] }))}
        value={difficulty}
        onChange={(chosen) => onChange({ ...rules, difficulty: chosen })}
      />
    </div>
  );
}

export function ClocksForm({ rules, onChange }: RulesFormProps): ReactNode {
  const { pickSeconds } = useMessages(arenaSetupMessages);
  const labels = { ...useMessages(paceMessages).labels, pickSeconds };
  const setup = readSetup(rules);
  return (["secondsPerQuestion", "revealSeconds", "pickSeconds"] as const).map((clock) => (
    <Segmented
      key={clock}
      label={labels[clock]}
      options={CLOCK_CHOICES[clock].map((value) => ({ value, label: `${value}\u00a0s` }))}
      value={setup[clock]}
      onChange={(seconds) => onChange({ ...rules, [clock]: seconds })}
    />
  ));
}

export function RulesChips({ rules }: RulesChipsProps): ReactNode {
  const t = useMessages(arenaSetupMessages);
  const names = useMessages(arenaNames);
  const { seconds } = useMessages(paceMessages);
  const { topics, difficulty, secondsPerQuestion } = readSetup(rules);
  const packName = packNameIn(rules);
  return (
    <>
      {packName !== null ? (
        <PackChip name={packName} />
      ) : topics.every((topic) => topic === "any") ? (
        <Chip>{t.allSurprises}</Chip>
      ) : (
        LANES.map((lane, index) => (
          <Chip key={lane}>
            {names.lanes[lane]}: {names.topics[topics[index] ?? "any"]}
          </Chip>
        ))
      )}
      {packName === null && <Chip>{t.difficultyOf(t.difficulties[difficulty])}</Chip>}
      {/* A room made through the API may have a clock that the form does not offer. */}
      <Chip>{seconds(Number(rules.secondsPerQuestion ?? secondsPerQuestion))}</Chip>
    </>
  );
}
