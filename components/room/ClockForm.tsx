import type { ReactNode } from "react";
import { Segmented } from "@/components/ui/Segmented";
import { useMessages } from "@/hooks/useMessages";
import { shortDuration } from "@/lib/client/duration";
import { clockMessages } from "@/lib/i18n/room";
import type { ClockChoice } from "./ClockChip";

const USUAL = {
  none: null,
  turn: { type: "turn", seconds: 30 },
  total: { type: "total", seconds: 300, incrementSeconds: 2 },
} as const;
const SECONDS = { turn: [10, 15, 30, 60], total: [60, 180, 300, 600] };
const INCREMENTS = [0, 2, 5, 10];

function durations(seconds: number[]): { value: number; label: string }[] {
  return seconds.map((value) => ({ value, label: shortDuration(value) }));
}

type Props = { clock: ClockChoice; onChange(clock: ClockChoice): void };

export function ClockForm({ clock, onChange }: Props): ReactNode {
  const t = useMessages(clockMessages);
  return (
    <>
      <Segmented
        label={t.clock}
        options={(["none", "turn", "total"] as const).map((value) => ({ value, label: t[value] }))}
        value={clock?.type ?? "none"}
        onChange={(type) => onChange(USUAL[type])}
      />
      {clock && (
        <Segmented
          label={t[`${clock.type}Length`]}
          options={durations(SECONDS[clock.type])}
          value={clock.seconds}
          onChange={(seconds) => onChange({ ...clock, seconds })}
        />
      )}
      {clock?.type === "total" && (
        <Segmented
          label={t.increment}
          options={durations(INCREMENTS)}
          value={clock.incrementSeconds}
          onChange={(incrementSeconds) => onChange({ ...clock, incrementSeconds })}
        />
      )}
    </>
  );
}
