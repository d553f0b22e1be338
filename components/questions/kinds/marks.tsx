import { Check, UserRound, X } from "lucide-react";
import type { ReactNode } from "react";
import { useMessages } from "@/hooks/useMessages";
import type { Seat } from "@/lib/games/game";
import { questionMessages } from "@/lib/i18n/questions";
import motion from "../motion.module.css";
import { PlayerToken, type Players } from "../players";

/** More players than this are only counted. */
const MOST_FACES = 4;

type FacesProps = { seats: readonly Seat[]; players: Players; className?: string };

/** The tokens of those who gave an answer. Of a crowd, only the viewer's own is shown. */
export function Faces({ seats, players, className = "" }: FacesProps): ReactNode {
  const shown = seats.length > MOST_FACES ? seats.filter((seat) => seat === players.you) : seats;
  return (
    <span className={`flex shrink-0 -space-x-0.5 empty:hidden ${className}`}>
      {shown.map((seat) => (
        <PlayerToken key={seat} players={players} seat={seat} />
      ))}
    </span>
  );
}

/** How many players gave an answer. */
export function Count({ of, className = "" }: { of: number; className?: string }): ReactNode {
  const t = useMessages(questionMessages);
  return (
    <span
      role="img"
      aria-label={t.players(of)}
      className={`flex shrink-0 items-center font-bold tabular-nums ${className}`}
    >
      <UserRound className="size-[0.8em]" strokeWidth={2.5} />
      {of}
    </span>
  );
}

type StampProps = { right: boolean; label: string; className?: string };

/** The tick or the cross on an answer. */
export function Stamp({ right, label, className = "" }: StampProps): ReactNode {
  const Icon = right ? Check : X;
  return (
    <span
      role="img"
      aria-label={label}
      className={`grid size-6 shrink-0 place-items-center rounded-full text-raised ${right ? "bg-success" : "bg-danger"} ${motion.stamp} ${className}`}
    >
      <Icon className="size-4" strokeWidth={4} />
    </span>
  );
}

/** The colours of a revealed answer: a right one, the viewer's own mistake, or any other. */
export function coloursOf(isRight: boolean, isOwnMistake: boolean): string {
  if (isRight) return "border-success bg-right-wash";
  return isOwnMistake ? `border-danger bg-wrong-wash ${motion.shake}` : "border-line bg-raised";
}
