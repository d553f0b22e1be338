import { Lock, WifiOff } from "lucide-react";
import type { ReactNode } from "react";
import { isBot } from "@/components/room/seated";
import { Name } from "@/components/ui/Name";
import { useMessages } from "@/hooks/useMessages";
import { ABILITY_OF, teamOf } from "@/lib/games/arena/names";
import { ABILITY_NAMES } from "@/lib/i18n/arena";
import { duelMessages } from "@/lib/i18n/arena-match";
import { roomMessages } from "@/lib/i18n/room";
import { AbilityMark } from "../art/AbilityMark";
import { TEAM_INK } from "../colours";
import { useNames } from "../match";
import type { SideProps } from "./Fighter";
import { HealthBar } from "./HealthBar";
import { Sign } from "./Sign";

/** A duellist's name, health and ability. RED's is the mirror of BLUE's. */
export function Plate({ session: { view }, arena, duel, duellist, reveal }: SideProps): ReactNode {
  const t = useMessages(duelMessages);
  const { away } = useMessages(roomMessages);
  const { seat, health, cooldown, answered, debugging } = duellist;
  const name = useNames(view)(seat);
  const team = teamOf(seat);
  const duckie = arena.fighters[seat]?.duckie;
  const blow = reveal?.blows.find((each) => each.seat === seat);
  const full = arena.rules.combat.health;
  const row = `flex items-center gap-1 md:gap-2 ${team === "RED" ? "flex-row-reverse" : ""}`;
  const state = debugging ? t.debugging : cooldown > 0 ? t.backIn(cooldown) : t.ready;
  return (
    <div className="min-w-0">
      <div className={`${row} h-5.5 text-sm md:h-8 md:text-lg`}>
        <Name bot={isBot(view.players[seat])} className={`font-bold ${TEAM_INK[team]}`}>
          {name}
        </Name>
        {view.players[seat]?.present === false && (
          <WifiOff role="img" aria-label={away} className="size-[1em] shrink-0 text-ink-soft" />
        )}
        {answered && <Lock role="img" aria-label={t.answered} className="size-[1em] shrink-0" />}
        {blow && <Sign blow={blow} />}
        {blow?.tookMs ? (
          <span
            className={`shrink-0 text-sm ${reveal?.suddenDeath ? "font-bold" : "text-ink-soft max-md:hidden"}`}
          >
            {t.took(blow.tookMs / 1000)}
          </span>
        ) : null}
        <span className="flex-1" />
        {duckie && !duel.suddenDeath && (
          <span
            role="img"
            aria-label={`${ABILITY_NAMES[ABILITY_OF[duckie]]}: ${state}`}
            title={`${ABILITY_NAMES[ABILITY_OF[duckie]]}: ${state}`}
            className={`flex h-[1.25em] shrink-0 items-center gap-0.5 rounded-full px-1.5 font-bold ${cooldown > 0 || debugging ? "bg-sunken text-ink-soft" : "bg-brass text-on-brass"}`}
          >
            <AbilityMark ability={ABILITY_OF[duckie]} className="size-[0.9em]" />
            {cooldown > 0 && cooldown}
          </span>
        )}
      </div>
      <div
        role="meter"
        aria-label={t.health(name)}
        aria-valuemin={0}
        aria-valuemax={full}
        aria-valuenow={health}
        className={row}
      >
        <HealthBar team={team} share={health / full} className="h-2.5 flex-1 md:h-4" />
        <b className="w-[3.2ch] text-center text-sm leading-none tabular-nums md:text-xl md:leading-none">
          {health}
        </b>
      </div>
    </div>
  );
}
