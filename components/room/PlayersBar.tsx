import type { ReactNode } from "react";
import { Name } from "@/components/ui/Name";
import { useMessages } from "@/hooks/useMessages";
import type { Seat } from "@/lib/games/game";
import { levelNames } from "@/lib/i18n/players";
import { roomMessages } from "@/lib/i18n/room";
import type { PlayerView } from "@/lib/rooms/view";
import { Avatar } from "./Avatar";
import { Clock } from "./Clock";
import { seatedPlayers } from "./seated";
import type { GameScreenProps } from "./session";

/** The viewer first, then the others. Its height never changes. */
export function PlayersBar({ session }: GameScreenProps): ReactNode {
  const t = useMessages(roomMessages);
  const { view } = session;
  const seated = seatedPlayers(view).sort(
    (a, b) => Number(b.seat === view.seat) - Number(a.seat === view.seat),
  );
  const crowded = seated.length > 2;
  return (
    <ul
      aria-label={t.players}
      tabIndex={crowded ? 0 : undefined}
      className={`flex h-11 w-full shrink-0 gap-2 ${crowded ? "overflow-x-auto *:min-w-32" : ""}`}
    >
      {seated.map(({ seat, player }) => (
        <Plate key={seat} session={session} seat={seat} player={player} />
      ))}
    </ul>
  );
}

type PlateProps = GameScreenProps & { seat: Seat; player: PlayerView };

function Plate({ session, seat, player }: PlateProps): ReactNode {
  const t = useMessages(roomMessages);
  const levels = useMessages(levelNames);
  const { view, now } = session;
  const clock = view.clocks[seat];
  const acts = view.toAct.includes(seat);

  function status(): string | null {
    if (!player.present) return player.left ? t.left : t.away;
    if (acts) return seat === view.seat ? t.yourTurn : t.toPlay;
    if (view.outcome?.winners.includes(seat)) return t.winner;
    if (player.level) return levels[player.level];
    return seat === view.seat && player.name !== t.you ? t.you : null;
  }

  return (
    <li
      aria-current={acts}
      className={`@container flex min-w-0 flex-1 items-center gap-2 rounded-xl border px-2 shadow-card ${acts ? "border-brass bg-lid text-on-lid ring-1 ring-brass" : "border-line bg-paper"}`}
    >
      <Avatar player={player} className={`size-7 text-sm ${clock ? "@max-[11rem]:hidden" : ""}`} />
      <span className="flex min-w-0 flex-1 flex-col items-start">
        <Name className="text-sm leading-tight font-bold">{player.name}</Name>
        <span
          className={`max-w-full truncate text-xs leading-tight ${acts ? "font-bold text-brass-light" : "text-ink-soft"}`}
        >
          {status()}
        </span>
      </span>
      {clock && <Clock clock={clock} now={now} />}
    </li>
  );
}
