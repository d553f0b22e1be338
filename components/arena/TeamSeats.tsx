import { ArrowLeftRight, Cog, Shuffle } from "lucide-react";
import type { ReactNode } from "react";
import { ComputerLevel } from "@/components/room/ComputerLevel";
import { isHost } from "@/components/room/seated";
import { Occupant, Unseat } from "@/components/room/Seats";
import { Button, IconButton } from "@/components/ui/Button";
import { useMessages } from "@/hooks/useMessages";
import type { GameScreenProps } from "@/lib/client/session";
import { SEATS_OF, teamOf, TEAMS } from "@/lib/games/arena/names";
import type { Seat } from "@/lib/games/game";
import { arenaNames } from "@/lib/i18n/arena";
import { arenaSetupMessages, teamMessages } from "@/lib/i18n/arena-setup";
import { lobbyMessages } from "@/lib/i18n/lobby";
import { usualLevel } from "@/store/settings";
import { TEAM_EDGE, TEAM_FILL } from "./colours";

export default function TeamSeats({ session }: GameScreenProps): ReactNode {
  const t = useMessages(teamMessages);
  const { level, simulated } = useMessages(arenaSetupMessages);
  const names = useMessages(arenaNames);
  const { view, pending, send } = session;
  return (
    <>
      <div className="grid grid-cols-2 gap-2">
        {TEAMS.map((team) => (
          <div
            key={team}
            className={`min-w-0 overflow-hidden rounded-xl border-2 ${TEAM_EDGE[team]}`}
          >
            <h3 className={`py-1 text-center font-display font-bold ${TEAM_FILL[team]}`}>
              {names.teams[team]}
            </h3>
            <ul aria-label={names.team(team)} className="divide-y divide-line">
              {SEATS_OF[team].map((seat) => (
                <SeatRow key={seat} session={session} seat={seat} />
              ))}
            </ul>
          </div>
        ))}
      </div>
      {view.seat !== null && <p className="text-center text-sm text-ink-soft">{t.hint}</p>}
      {isHost(view) && (
        <>
          <Button onClick={() => pending ?? void send({ type: "shuffle" })}>
            <Shuffle />
            {t.shuffle}
          </Button>
          {view.players.includes(null) && (
            <ComputerLevel gameId={view.game} label={level} note={simulated} />
          )}
        </>
      )}
    </>
  );
}

function SeatRow({ session, seat }: GameScreenProps & { seat: Seat }): ReactNode {
  const t = useMessages(teamMessages);
  const lobby = useMessages(lobbyMessages);
  const names = useMessages(arenaNames);
  const { view, pending, send } = session;
  const player = view.players[seat];
  const own = seat === view.seat;
  const movable = view.seat !== null && !own;
  return (
    <li className={`flex h-14 items-center ${own ? "bg-meadow-wash" : player ? "bg-raised" : ""}`}>
      <button
        type="button"
        // `disabled` would drop the focus of a player who has just moved to this seat.
        aria-disabled={!movable}
        onClick={() => movable && !pending && void send({ type: "move", seat })}
        className={`group flex h-full min-w-0 flex-1 items-center gap-1 pl-2 text-left -outline-offset-3 ${movable ? "hover:bg-current/5" : "cursor-default!"}`}
      >
        {player && movable && <span className="sr-only">{t.swapWith} </span>}
        {player ? (
          <Occupant view={view} seat={seat} player={player} />
        ) : (
          <span className="flex-1 text-sm leading-tight text-ink-soft">
            {movable ? t.sitHere : lobby.freeSeats(1)}
          </span>
        )}
        {movable && !isHost(view) && (
          <ArrowLeftRight className="mr-2 size-4 shrink-0 text-ink-soft" />
        )}
      </button>
      {player && <Unseat session={session} seat={seat} player={player} />}
      {!player && isHost(view) && (
        <IconButton
          className="-outline-offset-3"
          label={t.addComputer(names.team(teamOf(seat)))}
          onClick={() =>
            pending ?? void send({ type: "seat", seat, computer: usualLevel(view.game) })
          }
        >
          <Cog />
        </IconButton>
      )}
    </li>
  );
}
