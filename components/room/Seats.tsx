import { Armchair, UserX } from "lucide-react";
import type { ReactNode } from "react";
import { IconButton } from "@/components/ui/Button";
import { useMessages } from "@/hooks/useMessages";
import { lobbyMessages } from "@/lib/i18n/lobby";
import { Avatar } from "./Avatar";
import { Occupant } from "./Occupant";
import { SeatComputer } from "./SeatComputer";
import { isHost, type Seated } from "./seated";
import type { GameScreenProps } from "@/lib/client/session";

const ROW = "flex min-w-0 items-center gap-2.5 rounded-xl border px-2.5";
/** With more players than this, they sit in columns. */
const ONE_COLUMN = 4;

/** Who is at the table. Free seats share one row, however many there are. */
export function Seats({ session }: GameScreenProps): ReactNode {
  const t = useMessages(lobbyMessages);
  const { view } = session;
  const free = view.players.filter((player) => player === null).length;
  const crowded = view.players.length - free > ONE_COLUMN;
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
          {isHost(view) && <SeatComputer session={session} seat={view.players.lastIndexOf(null)} />}
        </li>
      )}
    </ul>
  );
}

type TakenProps = GameScreenProps & Seated & { crowded: boolean };

function Taken({ session, seat, player, crowded }: TakenProps): ReactNode {
  const t = useMessages(lobbyMessages);
  const { view, pending, send } = session;
  return (
    <li
      className={`${ROW} border-line bg-raised ${crowded ? "min-h-12 pr-0.5" : "min-h-14 py-1.5"}`}
    >
      {!crowded && <Avatar player={player} className="size-10 text-lg" />}
      <Occupant view={view} seat={seat} player={player} />
      {isHost(view) && seat !== view.seat && seat !== view.owner && (
        <IconButton
          label={t.remove(player.name)}
          disabled={pending !== null}
          onClick={() => void send({ type: "seat", seat, computer: null })}
        >
          <UserX />
        </IconButton>
      )}
    </li>
  );
}
