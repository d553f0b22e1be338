import { Check, TimerOff, X } from "lucide-react";
import type { ReactNode } from "react";
import { useMessages } from "@/hooks/useMessages";
import type { Blow } from "@/lib/games/arena/schemas";
import { duelMessages } from "@/lib/i18n/arena-duel";
import { verdictOf } from "./useBlowWords";

const ICONS = { right: Check, wrong: X, late: TimerOff };

export function Sign({ blow }: { blow: Blow }): ReactNode {
  const { verdicts } = useMessages(duelMessages);
  const verdict = verdictOf(blow);
  const Icon = ICONS[verdict];
  return (
    <Icon
      role="img"
      aria-label={verdicts[verdict]}
      strokeWidth={3}
      className={`size-[1.25em] shrink-0 ${blow.correct ? "text-success" : "text-danger"}`}
    />
  );
}
