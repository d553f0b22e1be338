import { RotateCcw, UserPlus } from "lucide-react";
import type { ReactNode } from "react";
import { gameInfo } from "@/components/catalog/games";
import { Button, ButtonLink } from "@/components/ui/Button";
import { Named } from "@/components/ui/Name";
import { useMessages } from "@/hooks/useMessages";
import { useTrueFor } from "@/hooks/useTrueFor";
import { appMessages } from "@/lib/i18n/app";
import { resultMessages } from "@/lib/i18n/result";
import { optional } from "./optional";
import {
  isBot,
  isHost,
  canRematch,
  ownPlayer,
  rivalsOf,
  seatedPlayers,
  type Seated,
} from "./seated";
import type { GameScreenProps, RoomSession } from "@/lib/client/session";
import { startWithComputers } from "./startWithComputers";

const SeatComputer = optional(async () => (await import("./SeatComputer")).SeatComputer);

/**
 * The buttons ignore taps for this long, as they may appear under a finger that is still tapping
 * the board.
 */
const STRAY_TAP_MS = 600;

/** Gives up the seat when a player goes home from a result, so that nobody waits for a rematch in vain. */
export function leaveIfFinished({ device, view, send }: RoomSession): void {
  // The command names its step, or it could resign a rematch that this tab has not heard of yet.
  if (!device && view.outcome && view.seat !== null) void send({ type: "leave", step: view.step });
}

function sentenceAbout({ player }: Seated, text: (name: string) => string): ReactNode {
  return <Named text={text} name={player.name} bot={isBot(player)} />;
}

export type RematchProps = GameScreenProps & {
  /** A control with which the host changes the teams. It replaces the offer to give a seat away. */
  regroup?: ReactNode;
};

/** The buttons under a result: a rematch, another rival, or home. */
export function Rematch({ session, regroup }: RematchProps): ReactNode {
  const t = useMessages(resultMessages);
  const app = useMessages(appMessages);
  const { view, pending } = session;
  const takesTaps = useTrueFor(true, STRAY_TAP_MS, false);
  const me = ownPlayer(view);
  const rivals = rivalsOf(view);
  const people = session.device ? [] : rivals.filter(({ player }) => player.kind !== "computer");
  const asker = people.find(({ player }) => player.wantsRematch);
  const absent = people.find(({ player }) => !canRematch(player));
  const asked = me?.wantsRematch || pending?.type === "rematch";
  // Only one seat is offered, because freeing it opens the lobby, where every seat can be changed.
  const replaceable =
    rivals.find(({ player }) => !player.present) ??
    rivals.findLast(({ player }) => player.kind === "computer");
  const staying = seatedPlayers(view).filter(({ player }) => canRematch(player));
  const missing = view.minPlayers - staying.length;
  const fills = missing > 0 && isHost(view) && gameInfo(view.game).players === "teams";

  function status(): ReactNode {
    // A room of more than two can have its rematch without those who have left.
    if (rivals.length > 1 && missing <= 0) {
      const voters = staying.filter(({ player }) => player.kind !== "computer");
      const ready = voters.filter(({ player }) => player.wantsRematch).length;
      return ready > 0 && t.ready(ready, voters.length);
    }
    if (absent && me && !isHost(view))
      return missing > 1 ? t.hostReplacesMany(missing) : sentenceAbout(absent, t.hostReplaces);
    if (absent) return sentenceAbout(absent, absent.player.left ? t.hasLeft : t.isAway);
    if (asked) return t.offered;
    if (asker) return sentenceAbout(asker, t.wantsRematch);
    if (view.outcome?.winners.length === 0 || gameInfo(view.game).ownPace) return null;
    return <span className="font-normal text-ink-soft">{t.terms}</span>;
  }

  return (
    <div className={`flex flex-col gap-2 ${takesTaps ? "" : "pointer-events-none"}`}>
      {people.length > 0 && (
        <p role="status" className="min-h-5 text-center text-sm font-bold text-brass-ink">
          {status()}
        </p>
      )}
      <div className="flex justify-center gap-3">
        {fills && <RematchWithComputers session={session} count={missing} />}
        {me && !fills && (
          <Button
            variant="primary"
            className="flex-1"
            disabled={asked || missing > 0}
            onClick={() => void session.send({ type: "rematch" })}
          >
            <RotateCcw />
            {people.length === 0 ? t.playAgain : asker && !asked ? t.acceptRematch : t.rematch}
          </Button>
        )}
        <ButtonLink href="/" onClick={() => leaveIfFinished(session)}>
          {app.home}
        </ButtonLink>
      </div>
      {!session.device &&
        isHost(view) &&
        (regroup ?? (replaceable && <GiveSeat session={session} {...replaceable} />))}
    </div>
  );
}

function GiveSeat({ session, seat, player }: GameScreenProps & Seated): ReactNode {
  const t = useMessages(resultMessages);
  return (
    <fieldset className="mt-1 min-w-0 border-t border-line pt-2">
      <legend className="mx-auto max-w-full px-2 text-center text-xs text-ink-soft">
        {player.kind === "computer" ? t.computerSeat : sentenceAbout({ seat, player }, t.seatOf)}
      </legend>
      <div className="flex flex-wrap gap-2 *:grow">
        <Button
          size="small"
          disabled={session.pending !== null}
          onClick={() => void session.send({ type: "seat", seat, computer: null })}
        >
          <UserPlus />
          {t.inviteSomeone}
        </Button>
        <SeatComputer session={session} seat={seat} />
      </div>
    </fieldset>
  );
}

/** The host's button for a rematch with computers in the `count` empty seats. */
function RematchWithComputers({ session, count }: GameScreenProps & { count: number }): ReactNode {
  const t = useMessages(resultMessages);

  return (
    <Button
      variant="primary"
      className="flex-1"
      disabled={session.pending !== null}
      onClick={() => void startWithComputers(session)}
    >
      <RotateCcw />
      {t.withComputers(count)}
    </Button>
  );
}
