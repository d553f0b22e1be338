import { useEffect, type ReactNode } from "react";
import { useUnasked } from "@/components/questions/useUnasked";
import { ResultPanel } from "@/components/room/ResultPanel";
import { adoptFocus } from "@/components/ui/focus";
import { useMessages } from "@/hooks/useMessages";
import { FANFARE } from "@/lib/client/jingles";
import { playSound } from "@/lib/client/sound";
import { teamOf, TEAMS } from "@/lib/games/arena/names";
import { arenaNames } from "@/lib/i18n/arena";
import { arenaResultMessages } from "@/lib/i18n/arena-duel";
import { TEAM_INK } from "../colours";
import type { ArenaProps } from "../match";
import { Score } from "../Score";
import { LaneResults } from "./LaneResults";
import { Recap } from "./Recap";
import { Regroup } from "./Regroup";

/** `live` where the match ended while this screen was open. */
export function Result({ session, arena, live }: ArenaProps & { live: boolean }): ReactNode {
  const t = useMessages(arenaResultMessages);
  const names = useMessages(arenaNames);
  const unasked = useUnasked(t.noQuestions);
  const { seat, outcome } = session.view;
  const winners = TEAMS.find((team) => outcome?.winners.some((each) => teamOf(each) === team));
  const lost = seat !== null && teamOf(seat) !== winners;
  const { BLUE, RED } = arena.score;

  const cheers = live && winners !== undefined && !lost;
  useEffect(() => {
    if (cheers) playSound(FANFARE);
  }, [cheers]);

  function title(): string | undefined {
    if (!winners) return undefined;
    if (seat === null) return t.wins(names.team(winners));
    return lost ? t.lost : t.won;
  }

  return (
    <div
      ref={adoptFocus}
      tabIndex={-1}
      className="relative min-h-0 flex-1 overflow-y-auto outline-none"
    >
      <div className="mx-auto grid max-w-6xl grid-cols-1 items-start gap-3 p-2 md:grid-cols-2 md:gap-6 md:p-6">
        <div className="md:sticky md:top-6">
          <ResultPanel
            session={session}
            title={title()}
            reason={
              winners
                ? t.lanesTo(names.team(winners), Math.max(BLUE, RED), Math.min(BLUE, RED))
                : unasked
            }
            regroup={<Regroup session={session} />}
          >
            <p className="grid grid-cols-[1fr_auto_1fr] items-center gap-3 font-display text-xl font-bold">
              <span aria-hidden className={`text-right ${TEAM_INK.BLUE}`}>
                {names.teams.BLUE}
              </span>
              <span className="font-sans text-2xl">
                <Score score={arena.score} />
              </span>
              <span aria-hidden className={TEAM_INK.RED}>
                {names.teams.RED}
              </span>
            </p>
            <LaneResults {...{ session, arena }} />
          </ResultPanel>
        </div>
        <Recap {...{ session, arena }} />
      </div>
    </div>
  );
}
