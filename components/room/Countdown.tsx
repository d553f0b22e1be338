import { Timer } from "lucide-react";
import { useEffect, useRef, type ReactNode } from "react";
import { useMessages } from "@/hooks/useMessages";
import { useTimeLeft } from "@/hooks/useTimeLeft";
import { prefersReducedMotion } from "@/lib/client/reducedMotion";
import type { Instant } from "@/lib/games/game";
import { roomMessages } from "@/lib/i18n/room";

const LOW_MS = 4000;

type Props = {
  since: Instant;
  deadline: Instant;
  now(): Instant;
  /** True if running out costs nothing, so the bar never turns red. */
  calm?: boolean;
  /** The class of the bar's background colour. */
  accent: string;
};

/** A bar that shrinks until a deadline, by the server's clock. */
export function Countdown({ since, deadline, now, calm = false, accent }: Props): ReactNode {
  const t = useMessages(roomMessages);
  const leftMs = useTimeLeft(deadline, now);
  const bar = useRef<HTMLDivElement>(null);
  const low = !calm && leftMs <= LOW_MS;

  // The animation restarts each second, so that it follows any correction of the clock.
  useEffect(() => {
    const duration = Math.max(0, deadline - now());
    const scale = `${Math.min(1, duration / Math.max(1, deadline - since))} 1`;
    const still = prefersReducedMotion();
    const shrinking = bar.current?.animate(
      { scale: [scale, still ? scale : "0 1"] },
      { duration, fill: "forwards" },
    );
    return () => shrinking?.cancel();
  }, [since, deadline, now, leftMs]);

  return (
    <div
      className={`flex h-full items-center gap-2 font-bold ${low ? "text-danger" : "text-ink-soft"}`}
    >
      <Timer className="size-4 shrink-0" />
      <div className="h-2 flex-1 overflow-hidden rounded-full bg-line">
        <div
          ref={bar}
          className={`h-full origin-left ${low ? "bg-danger" : calm ? "bg-edge" : accent}`}
        />
      </div>
      <span
        role="timer"
        aria-label={t.timeLeft}
        className="min-w-6 text-right text-lg leading-none tabular-nums"
      >
        {leftMs / 1000}
      </span>
    </div>
  );
}
