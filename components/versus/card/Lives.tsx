import { Flame } from "lucide-react";
import type { ReactNode } from "react";
import { useMessages } from "@/hooks/useMessages";
import { versusMessages } from "@/lib/i18n/versus";
import { Heart } from "../art/Emblem";

/** More lives than this are drawn as a gauge, not as hearts. */
const MOST_HEARTS = 10;
/** The same, in a narrow container such as a duellist's plate on a phone. */
const MOST_HEARTS_IF_NARROW = 5;

type Props = { left: number; of: number };

/** The lives that are left, in the size of the surrounding text. */
export function Lives({ left, of }: Props): ReactNode {
  const t = useMessages(versusMessages);
  return (
    <span
      role="img"
      aria-label={t.livesLeft(left, of)}
      className="flex min-w-0 items-center gap-[0.12em]"
    >
      {of <= MOST_HEARTS_IF_NARROW ? (
        <Hearts left={left} of={of} />
      ) : of <= MOST_HEARTS ? (
        <>
          <span className="contents @3xs:hidden">
            <Gauge left={left} of={of} />
          </span>
          <span className="hidden @3xs:contents">
            <Hearts left={left} of={of} />
          </span>
        </>
      ) : (
        <Gauge left={left} of={of} />
      )}
    </span>
  );
}

function Hearts({ left, of }: Props): ReactNode {
  return Array.from({ length: of }, (_, index) => (
    <Heart key={index} full={index < left} className="h-[1em] w-[1em] min-w-0" />
  ));
}

function Gauge({ left, of }: Props): ReactNode {
  return (
    <>
      <Heart full={left > 0} className="size-[0.8em] shrink-0" />
      <span
        className="shrink-0 text-[0.8em] font-bold tabular-nums"
        style={{ width: `${String(of).length}ch` }}
      >
        {left}
      </span>
      <span className="h-2.5 w-40 min-w-0 overflow-hidden rounded-full bg-line">
        <span
          className="block h-full bg-heart transition-[width] duration-700"
          style={{ width: `${(100 * left) / of}%` }}
        />
      </span>
    </>
  );
}

export function Streak({ length }: { length: number }): ReactNode {
  const t = useMessages(versusMessages);
  return (
    <span
      role="img"
      aria-label={t.streakOf(length)}
      className={`flex shrink-0 items-center font-bold tabular-nums ${length > 1 ? "text-brass-ink" : "text-ink-soft"}`}
    >
      <Flame className={`size-[1em] ${length > 1 ? "fill-brass" : ""}`} />
      {length}
    </span>
  );
}
