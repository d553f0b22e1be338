import type { ReactNode } from "react";
import { useMessages } from "@/hooks/useMessages";
import { useTimeLeft } from "@/hooks/useTimeLeft";
import { clockFace } from "@/lib/client/duration";
import type { Instant } from "@/lib/games/game";
import { roomMessages } from "@/lib/i18n/room";
import type { ClockView } from "@/lib/rooms/view";

const LOW_MS = 10_000;

export function Clock({ clock, now }: { clock: ClockView; now(): Instant }): ReactNode {
  return clock.deadline === null ? (
    <Face ms={clock.leftMs} look="bg-sunken text-ink-soft" />
  ) : (
    <Running deadline={clock.deadline} now={now} />
  );
}

function Running({ deadline, now }: { deadline: Instant; now(): Instant }): ReactNode {
  const ms = useTimeLeft(deadline, now);
  return (
    <Face ms={ms} look={ms <= LOW_MS ? "bg-danger text-on-danger" : "bg-brass text-on-brass"} />
  );
}

function Face({ ms, look }: { ms: number; look: string }): ReactNode {
  const t = useMessages(roomMessages);
  return (
    <span
      role="timer"
      aria-label={t.timeLeft}
      className={`min-w-12 shrink-0 rounded-md px-1 py-0.5 text-center font-bold tabular-nums ${look}`}
    >
      {clockFace(ms)}
    </span>
  );
}
