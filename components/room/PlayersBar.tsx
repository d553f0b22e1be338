import type { ReactNode } from "react";
import { Name } from "@/components/ui/Name";
import { useMessages } from "@/hooks/useMessages";
import { useTimeLeft } from "@/hooks/useTimeLeft";
import { clockFace } from "@/lib/client/duration";
import type { Instant, Seat } from "@/lib/games/game";
import { levelNames } from "@/lib/i18n/players";
import { roomMessages } from "@/lib/i18n/room";
import type { ClockView, PlayerView } from "@/lib/rooms/view";
import { Avatar } from "./Avatar";
import { ClockChip } from "./ClockChip";
import { isBot, seatedPlayers, youIn } from "./seated";
import type { GameScreenProps } from "@/lib/client/session";

type Props = GameScreenProps & {
  /** The piece that a seat plays with, shown in place of its player's avatar. */
  pieceOf?(seat: Seat): ReactNode;
};

/** Lists the players, the viewer first, with their turns and clocks. Its height never changes. */
export function PlayersBar({ session, pieceOf }: Props): ReactNode {
  const t = useMessages(roomMessages);
  const { view } = session;
  const you = youIn(session);
  const seated = seatedPlayers(view).sort(
    (a, b) => Number(b.seat === you) - Number(a.seat === you),
  );
  const crowded = seated.length > 2;
  return (
    <ul
      aria-label={t.players}
      tabIndex={crowded ? 0 : undefined}
      className={`flex h-11 w-full shrink-0 gap-2 ${crowded ? "overflow-x-auto *:min-w-32" : ""}`}
    >
      {seated.map(({ seat, player }) => (
        <PlayerCard
          key={seat}
          session={session}
          seat={seat}
          player={player}
          piece={pieceOf?.(seat)}
        />
      ))}
    </ul>
  );
}

type PlayerCardProps = GameScreenProps & { seat: Seat; player: PlayerView; piece: ReactNode };

function PlayerCard({ session, seat, player, piece }: PlayerCardProps): ReactNode {
  const t = useMessages(roomMessages);
  const levels = useMessages(levelNames);
  const { view, now } = session;
  const clock = view.clocks[seat];
  const yours = seat === youIn(session);
  const acts = view.toAct.includes(seat);

  function status(): string | null {
    if (!player.present) return player.left ? t.left : t.away;
    if (acts) return yours ? t.yourTurn : t.toPlay;
    if (view.outcome?.winners.includes(seat)) return t.winner;
    if (player.level) return levels[player.level];
    return yours && player.name !== t.you ? t.you : null;
  }

  return (
    <li
      aria-current={acts}
      className={`@container flex min-w-0 flex-1 items-center rounded-xl border shadow-card ${clock ? "gap-1 px-1.5" : "gap-2 px-2"} ${acts ? "border-brass bg-navy text-on-navy ring-1 ring-brass" : "border-line bg-paper"}`}
    >
      {piece ?? (
        <Avatar
          player={player}
          className={`size-7 text-sm ${clock ? "@max-[11rem]:hidden" : ""}`}
        />
      )}
      <span className="flex min-w-0 flex-1 flex-col items-start">
        <Name bot={isBot(player)} className="text-sm leading-tight font-bold">
          {player.name}
        </Name>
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

const LOW_MS = 10_000;

function Clock({ clock, now }: { clock: ClockView; now(): Instant }): ReactNode {
  return clock.deadline === null ? (
    <ClockFace ms={clock.leftMs} colours="bg-sunken text-ink-soft" />
  ) : (
    <Running deadline={clock.deadline} now={now} />
  );
}

function Running({ deadline, now }: { deadline: Instant; now(): Instant }): ReactNode {
  const ms = useTimeLeft(deadline, now);
  return (
    <ClockFace
      ms={ms}
      colours={ms <= LOW_MS ? "bg-danger text-on-danger" : "bg-brass text-on-brass"}
    />
  );
}

function ClockFace({ ms, colours }: { ms: number; colours: string }): ReactNode {
  const t = useMessages(roomMessages);
  return (
    <span
      role="timer"
      aria-label={t.timeLeft}
      className={`min-w-12 shrink-0 rounded-md px-1 py-0.5 text-center font-bold tabular-nums ${colours}`}
    >
      {clockFace(ms)}
    </span>
  );
}

/** A chip for the room's clock, if it has one. */
export function RoomRulesChips({ session }: GameScreenProps): ReactNode {
  const { clock } = session.view.rules;
  return clock && <ClockChip clock={clock} />;
}
