import { Trophy } from "lucide-react";
import { useState, type ReactNode } from "react";
import { usePackName } from "@/components/questions/source";
import { useMessages } from "@/hooks/useMessages";
import { teamOf } from "@/lib/games/arena/names";
import type { DuelView } from "@/lib/games/arena/schemas";
import { arenaNames } from "@/lib/i18n/arena";
import { duelMessages } from "@/lib/i18n/arena-match";
import { DuckFace } from "../art/Duck";
import { TEAM_FILL } from "../colours";
import { Ground } from "../Ground";
import type { Arena, ArenaProps } from "../match";
import { Result } from "../result/Result";
import { Score } from "../Score";
import { Topic } from "../Topic";
import { Duel } from "./Duel";
import { HealthBar } from "./Ring";
import { useWatching, type Watching } from "./useWatching";

/** The ducks get the height that their lane's tallest question leaves, so no round shifts them. */
const ROWS = "grid-rows-[auto_clamp(8.25rem,var(--window,100svh)_-_35rem,15rem)_minmax(0,1fr)]";
const ROWS_WITH_TABLES =
  "grid-rows-[auto_clamp(5.75rem,var(--window,100svh)_-_36rem,13rem)_minmax(0,1fr)]";

/** The match from its first question to its result. */
export function Duels({ session, arena }: ArenaProps): ReactNode {
  const watching = useWatching(arena, session.view);
  const [foundOver] = useState(watching.over);
  if (watching.over) return <Result {...{ session, arena }} live={!foundOver} />;
  return <Lanes {...{ session, arena, watching }} />;
}

export function Lanes({
  session,
  arena,
  watching,
}: ArenaProps & { watching: Watching }): ReactNode {
  const { shown } = watching;
  const hasTables = usePackName() === null && shown?.topic === "sql";
  return (
    <Ground
      className={`grid max-w-3xl grid-cols-1 gap-1 md:gap-3 lg:max-w-7xl lg:grid-cols-2 lg:grid-rows-[auto_minmax(0,1fr)] lg:gap-x-6 ${hasTables ? ROWS_WITH_TABLES : ROWS}`}
    >
      <LaneTabs {...{ session, arena, watching }} />
      {shown?.duel && (
        <Duel key={shown.lane} {...{ session, arena, watching }} lane={shown} duel={shown.duel} />
      )}
    </Ground>
  );
}

/** The score, and how each lane stands. Whoever has no duel to fight chooses one to watch. */
function LaneTabs({
  arena,
  watching: { shown, onWatch },
}: ArenaProps & { watching: Watching }): ReactNode {
  const t = useMessages(duelMessages);
  const names = useMessages(arenaNames);
  return (
    <div className="flex h-9 items-stretch gap-1 md:h-22 md:gap-2">
      <div role="status" className="flex items-center text-lg md:text-3xl">
        <Score score={arena.score} />
      </div>
      <div
        role="group"
        aria-label={t.lanes}
        className="grid min-w-0 flex-1 grid-cols-3 gap-1 md:gap-2"
      >
        {arena.lanes.map(({ lane, topic, duel }) => (
          <button
            key={lane}
            type="button"
            aria-disabled={!onWatch}
            aria-pressed={lane === shown?.lane}
            onClick={() => onWatch?.(lane)}
            className={`flex min-w-0 flex-col justify-center rounded-lg border-2 px-1 text-xs leading-tight md:gap-0.5 md:rounded-xl md:px-1.5 md:text-sm md:leading-tight ${lane === shown?.lane ? "border-ink bg-raised" : "border-line bg-paper"} ${onWatch ? "shadow-key hover:bg-sunken" : "cursor-default!"}`}
          >
            <b>{names.lanes[lane]} </b>
            <span className="w-full truncate text-ink-soft max-md:sr-only">
              <Topic id={topic} />{" "}
            </span>
            <span className="flex h-3.5 w-full items-center md:h-8">
              {duel && <Standing arena={arena} duel={duel} />}
            </span>
          </button>
        ))}
      </div>
    </div>
  );
}

function Standing({ arena, duel }: { arena: Arena; duel: DuelView }): ReactNode {
  const t = useMessages(duelMessages);
  const { teams } = useMessages(arenaNames);
  if (duel.status === "CANCELLED")
    return <span className="flex-1 text-ink-soft">{t.cancelled}</span>;
  if (duel.result) {
    const team = teamOf(duel.result.winner);
    return (
      <span
        className={`flex flex-1 items-center justify-center gap-1 rounded-full leading-none font-bold max-md:h-3.5 md:py-1 ${TEAM_FILL[team]}`}
      >
        <Trophy className="size-[0.9em] shrink-0" />
        <span aria-hidden>{teams[team]}</span>
        <span className="sr-only">{t.wonBy(teams[team])}</span>
      </span>
    );
  }
  const [blue = 0, red = 0] = duel.duellists.map(({ health }) => health);
  return (
    <span role="img" aria-label={t.healths(blue, red)} className="grid flex-1 grid-cols-2 gap-1">
      {duel.duellists.map(({ seat, health }) => {
        const duckie = arena.fighters[seat]?.duckie;
        const team = teamOf(seat);
        return (
          <span key={seat} className="flex flex-col gap-0.5">
            <span
              className={`flex items-center gap-1 font-bold tabular-nums max-md:hidden ${team === "RED" ? "flex-row-reverse" : ""}`}
            >
              {duckie && <DuckFace duckie={duckie} className="size-6 shrink-0" />}
              {health}
            </span>
            <HealthBar team={team} share={health / arena.rules.combat.health} className="h-1.5" />
          </span>
        );
      })}
    </span>
  );
}
