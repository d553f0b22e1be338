import { Heart, Shuffle, Trophy } from "lucide-react";
import { useEffect, type ReactNode } from "react";
import { useNoQuestionsText } from "@/components/questions/source";
import { ResultPanel } from "@/components/room/ResultPanel";
import { Button } from "@/components/ui/Button";
import { adoptFocus } from "@/components/ui/focus";
import { useMessages } from "@/hooks/useMessages";
import type { GameScreenProps } from "@/lib/client/session";
import { FANFARE, playSound } from "@/lib/client/sound";
import { teamOf, TEAMS } from "@/lib/games/arena/names";
import type { Duellist, DuelView } from "@/lib/games/arena/schemas";
import { arenaNames } from "@/lib/i18n/arena";
import { arenaResultMessages, duelMessages } from "@/lib/i18n/arena-match";
import { Duck } from "../art/Duck";
import { TEAM_EDGE, TEAM_FILL, TEAM_INK } from "../colours";
import { PlayerName, type ArenaProps } from "../match";
import { Score } from "../Score";
import { Recap } from "./Recap";

/** The match's result. `live` says that the match ended while this screen was open. */
export function Result({ session, arena, live }: ArenaProps & { live: boolean }): ReactNode {
  const t = useMessages(arenaResultMessages);
  const names = useMessages(arenaNames);
  const noQuestions = useNoQuestionsText(t.noQuestions);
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
                : noQuestions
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

/** The host's button to return to the lobby with new teams, if the room has a lobby. */
function Regroup({ session: { view, pending, send } }: GameScreenProps): ReactNode {
  const t = useMessages(arenaResultMessages);
  if (view.rules.autoStart) return null;
  return (
    <Button
      className="mt-1"
      disabled={pending !== null}
      onClick={() => void send({ type: "shuffle" })}
    >
      <Shuffle />
      {t.newTeams}
    </Button>
  );
}

/** Who fought in each lane, and how it ended. */
function LaneResults({ session, arena }: ArenaProps): ReactNode {
  const t = useMessages(duelMessages);
  const names = useMessages(arenaNames);
  return (
    <ul aria-label={t.lanes} className="flex flex-col gap-1.5">
      {arena.lanes.map(({ lane, duel }) => {
        const team = duel?.result && teamOf(duel.result.winner);
        return (
          <li
            key={lane}
            className={`grid grid-cols-[minmax(0,1fr)_auto_minmax(0,1fr)] items-center gap-1 rounded-xl border-2 p-1 ${team ? `bg-raised ${TEAM_EDGE[team]}` : "border-dashed border-edge"}`}
          >
            <p className="col-start-2 row-start-1 flex w-26 flex-col items-center gap-0.5 text-center text-xs leading-tight lg:w-36 lg:text-sm">
              <span className="eyebrow">{names.lanes[lane]} </span>
              <b
                className={`flex items-center gap-1 rounded-full px-2 py-0.5 ${team ? TEAM_FILL[team] : "bg-sunken text-ink-soft uppercase"}`}
              >
                {team && <Trophy className="size-[1em]" />}
                {team ? t.wonBy(names.teams[team]) : t.cancelled}{" "}
              </b>
              <span className="text-ink-soft">
                {duel?.result && t.endings[duel.result.reason]}{" "}
              </span>
            </p>
            {duel?.duellists.map((duellist) => (
              <Side key={duellist.seat} {...{ session, arena, duel, duellist }} />
            ))}
          </li>
        );
      })}
    </ul>
  );
}

type SideProps = ArenaProps & { duel: DuelView; duellist: Duellist };

function Side({
  session,
  arena,
  duel: { result },
  duellist: { seat, health },
}: SideProps): ReactNode {
  const t = useMessages(duelMessages);
  const team = teamOf(seat);
  const duckie = arena.fighters[seat]?.duckie;
  return (
    <div className="row-start-1 flex flex-col items-center">
      {duckie && (
        <Duck
          {...{ duckie, team }}
          pose={result ? (result.winner === seat ? "cheer" : "down") : "idle"}
          facing={team === "BLUE" ? "right" : "left"}
          className="size-12 lg:size-16"
        />
      )}
      <p className="flex max-w-full gap-1.5 text-sm leading-tight">
        <PlayerName view={session.view} seat={seat} className="font-bold" />
        <span
          role="img"
          aria-label={t.health(String(health))}
          className="flex shrink-0 items-center gap-0.5 text-ink-soft tabular-nums"
        >
          <Heart className="size-3 shrink-0 fill-heart text-heart" />
          {health}
        </span>
      </p>
    </div>
  );
}
