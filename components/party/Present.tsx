import { Presentation } from "lucide-react";
import { useId, type ReactNode } from "react";
import { Button } from "@/components/ui/Button";
import { Chip } from "@/components/ui/Chip";
import { Fold } from "@/components/ui/Fold";
import { Select } from "@/components/ui/Select";
import { Switch } from "@/components/ui/Switch";
import { useMessages } from "@/hooks/useMessages";
import { PARTY_LIMITS } from "@/lib/games/versus/party/limits";
import { presentMessages } from "@/lib/i18n/present";
import { useSettings } from "@/store/settings";
import { Face } from "./Face";
import {
  choicesIn,
  DRAWN,
  isTooLong,
  keepChoices,
  SECONDS,
  SWITCHES,
  TEAMS,
  useLesson,
} from "./lesson";

/** The card on a pack's page that opens a lesson's lobby in one click. */
export function Present({ pack, total }: { pack: string; total: number }): ReactNode {
  const t = useMessages(presentMessages);
  const titleId = useId();
  const { busy, open } = useLesson({ pack, total });
  return (
    <section aria-labelledby={titleId} className="navy-card flex flex-col gap-4 p-4 sm:p-6">
      <div className="flex flex-wrap items-center gap-x-6 gap-y-3">
        <div className="flex -space-x-3 max-md:hidden">
          {[0, 1, 2].map((number) => (
            <Face key={number} number={number} className="size-16" />
          ))}
        </div>
        <div className="min-w-0 flex-[100_1_16rem]">
          <h2 id={titleId} className="font-display text-xl font-bold">
            {t.title}
          </h2>
          <p className="text-on-navy-soft">{t.hint(PARTY_LIMITS.seats)}</p>
          {isTooLong(total) && (
            <p className="font-bold text-brass-light">{t.tooLong(PARTY_LIMITS.questions, DRAWN)}</p>
          )}
        </div>
        <Button
          variant="primary"
          size="large"
          className="grow sm:px-10"
          leaving={busy}
          onClick={() => void open()}
        >
          <Presentation />
          {t.present}
        </Button>
      </div>
      <div className="text-ink [--color-focus:var(--color-ink)]">
        <LessonSettings />
      </div>
    </section>
  );
}

function LessonSettings(): ReactNode {
  const t = useMessages(presentMessages);
  const choices = choicesIn(useSettings());
  const chips = [
    t.seconds(choices.seconds),
    ...(choices.teams > 0 ? [t.teams(choices.teams)] : []),
    ...SWITCHES.filter((name) => choices[name]).map((name) => t.switches[name].label),
  ];
  return (
    <Fold
      title={t.settings}
      chips={chips.map((text) => (
        <Chip key={text}>{text}</Chip>
      ))}
    >
      <Select
        label={t.time}
        options={SECONDS.map((value) => ({ value, label: t.seconds(value) }))}
        value={choices.seconds}
        onChange={(seconds) => keepChoices({ ...choices, seconds })}
      />
      <Select
        label={t.teamsLabel}
        options={TEAMS.map((value) => ({ value, label: t.teams(value) }))}
        value={choices.teams}
        onChange={(teams) => keepChoices({ ...choices, teams })}
      />
      {SWITCHES.map((name) => (
        <Switch
          key={name}
          {...t.switches[name]}
          checked={choices[name]}
          onChange={(checked) => keepChoices({ ...choices, [name]: checked })}
        />
      ))}
    </Fold>
  );
}
