import { Armchair, UserX } from "lucide-react";
import type { ReactNode } from "react";
import { Button, IconButton } from "@/components/ui/Button";
import { Fold } from "@/components/ui/Fold";
import { Name } from "@/components/ui/Name";
import { useMessages } from "@/hooks/useMessages";
import type { GameScreenProps } from "@/lib/client/session";
import { lobbyMessages } from "@/lib/i18n/lobby";
import { levelNames } from "@/lib/i18n/players";
import { roomMessages } from "@/lib/i18n/room";
import type { RoomView } from "@/lib/rooms/view";
import { Avatar } from "./Avatar";
import { SeatComputer } from "./SeatComputer";
import { freeSeats, isBot, isHost, rivalsOf, seatedPlayers, type Seated } from "./seated";

const ROW = "flex min-w-0 items-center gap-2.5 rounded-xl border px-2.5";
/** With more players than this, the seats are shown in columns. */
const ONE_COLUMN = 4;

/** The lobby's list of seats. All the free ones share one row. */
export function Seats({ session }: GameScreenProps): ReactNode {
  const t = useMessages(lobbyMessages);
  const { view } = session;
  const free = freeSeats(view);
  const lastFree = view.players.lastIndexOf(null);
  const crowded = seatedPlayers(view).length > ONE_COLUMN;
  return (
    <ul
      aria-label={t.seats}
      className={`grid gap-2 ${crowded ? "grid-cols-[repeat(auto-fill,minmax(8.5rem,1fr))]" : "grid-cols-1"}`}
    >
      {view.players.map(
        (player, seat) =>
          player && (
            <Taken key={seat} session={session} seat={seat} player={player} crowded={crowded} />
          ),
      )}
      {free > 0 && (
        <li
          className={`${ROW} col-span-full min-h-14 flex-wrap justify-center border-dashed border-edge py-2.5 text-ink-soft`}
        >
          <Armchair className="mx-2 shrink-0" />
          <span className="flex-1 whitespace-nowrap">{t.freeSeats(free)}</span>
          {isHost(view) && (
            <SeatComputer session={session} seat={lastFree < 0 ? view.players.length : lastFree} />
          )}
        </li>
      )}
    </ul>
  );
}

type TakenProps = GameScreenProps & Seated & { crowded: boolean };

function Taken({ session, seat, player, crowded }: TakenProps): ReactNode {
  const { view } = session;
  return (
    <li
      className={`${ROW} border-line bg-raised ${crowded ? "min-h-12 pr-0.5" : "min-h-14 py-1.5"}`}
    >
      {!crowded && <Avatar player={player} className="size-10 text-lg" />}
      <Occupant view={view} seat={seat} player={player} />
      <Unseat session={session} seat={seat} player={player} />
    </li>
  );
}

/**
 * The host's button beside another player. In a room for more than two, it also keeps that person
 * from joining again.
 */
export function Unseat({ session, seat, player }: GameScreenProps & Seated): ReactNode {
  const t = useMessages(lobbyMessages);
  const { view, pending, send } = session;
  if (!isHost(view) || seat === view.seat || seat === view.owner) return null;
  const keepsOut = player.kind !== "computer" && view.players.length > 2;
  return (
    <IconButton
      label={keepsOut ? t.removePlayer(player.name) : t.remove(player.name)}
      className="-outline-offset-3"
      onClick={() =>
        pending ??
        void send(keepsOut ? { type: "remove", seat } : { type: "seat", seat, computer: null })
      }
    >
      <UserX />
    </IconButton>
  );
}

/** For the host: those who were removed, each with a button that lets them join again. */
export function Removed({ session: { view, pending, send } }: GameScreenProps): ReactNode {
  const t = useMessages(lobbyMessages);
  if (!view.removed) return null;
  return (
    <ul aria-label={t.removed} className="grid grid-cols-1 gap-2">
      {view.removed.map(({ name, number }) => (
        <li key={number} className={`${ROW} min-h-12 border-dashed border-edge text-ink-soft`}>
          <Name className="flex-1 line-through">{name}</Name>
          <Button
            size="small"
            disabled={pending !== null}
            onClick={() => void send({ type: "readmit", number })}
          >
            {t.readmit}
            <span className="sr-only">: {name}</span>
          </Button>
        </li>
      ))}
    </ul>
  );
}

/** The part of a match's menu in which its host removes a player, or lets one back in. */
export function Removal({ session }: GameScreenProps): ReactNode {
  const t = useMessages(lobbyMessages);
  const people = rivalsOf(session.view).filter(({ player }) => player.kind !== "computer");
  if (people.length === 0 && !session.view.removed) return null;
  return (
    <Fold inset title={t.removeSomeone} chips={null}>
      <p className="text-sm text-ink-soft">{t.removeHint}</p>
      <ul aria-label={t.seats} className="grid grid-cols-1 gap-2 empty:hidden">
        {people.map((each) => (
          <Taken key={each.seat} session={session} {...each} crowded />
        ))}
      </ul>
      <Removed session={session} />
    </Fold>
  );
}

/** A seated player's name in the lobby, with notes such as "host" or "away". */
export function Occupant({ view, seat, player }: Seated & { view: RoomView }): ReactNode {
  const { host } = useMessages(lobbyMessages);
  const room = useMessages(roomMessages);
  const levels = useMessages(levelNames);
  const notes = [
    seat === view.seat && room.you,
    seat === view.host && host,
    player.level && levels[player.level],
    !player.present && (player.left ? room.left : room.away),
  ];
  return (
    <span className="flex min-w-0 flex-1 flex-col items-start leading-tight">
      <Name bot={isBot(player)} className="font-bold">
        {player.name}
      </Name>
      <span className="max-w-full truncate text-sm text-ink-soft">
        {notes.filter(Boolean).join(" · ")}
      </span>
    </span>
  );
}
