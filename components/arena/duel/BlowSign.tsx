import { Check, TimerOff, X } from "lucide-react";
import type { ReactNode } from "react";
import { useMessages } from "@/hooks/useMessages";
import { ABILITY_OF } from "@/lib/games/arena/names";
import type { ArenaView, Blow } from "@/lib/games/arena/schemas";
import { ABILITY_NAMES } from "@/lib/i18n/arena";
import { duelMessages } from "@/lib/i18n/arena-match";

const ICONS = { right: Check, wrong: X, late: TimerOff };

export function BlowSign({ blow }: { blow: Blow }): ReactNode {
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

function verdictOf({ correct, optionId }: Blow): "right" | "wrong" | "late" {
  if (optionId === null) return "late";
  return correct ? "right" : "wrong";
}

/** All that a round did for one duellist, in words. */
export function useBlowWords({ fighters }: ArenaView): (blow: Blow) => string {
  const t = useMessages(duelMessages);
  return (blow) => {
    const duckie = fighters[blow.seat]?.duckie;
    const { tookMs, dealt, speedBonus, blocked, recoil, healed } = blow;
    return [
      t.verdicts[verdictOf(blow)],
      tookMs !== null && t.took(tookMs / 1000),
      blow.ability && duckie && ABILITY_NAMES[ABILITY_OF[duckie]],
      dealt > 0 && t.dealt(dealt) + (speedBonus > 0 ? ` (${t.speed(speedBonus)})` : ""),
      blocked > 0 && t.blocked(blocked),
      recoil > 0 && t.recoil(recoil),
      healed > 0 && t.healed(healed),
    ]
      .filter(Boolean)
      .join(" · ");
  };
}
