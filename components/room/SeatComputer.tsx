import { Cog } from "lucide-react";
import { useState, type ReactNode } from "react";
import { gameInfo } from "@/components/catalog/games";
import { Button } from "@/components/ui/Button";
import { Dialog } from "@/components/ui/Dialog";
import { useMessages } from "@/hooks/useMessages";
import { LEVELS, type Level, type Seat } from "@/lib/games/game";
import { lobbyMessages } from "@/lib/i18n/lobby";
import { computerNotes, levelNames } from "@/lib/i18n/players";
import type { GameScreenProps } from "@/lib/client/session";

/** The host's button that gives a seat to a computer, at a level of their choice. */
export function SeatComputer({ session, seat }: GameScreenProps & { seat: Seat }): ReactNode {
  const t = useMessages(lobbyMessages);
  const levels = useMessages(levelNames);
  const { simulated } = useMessages(computerNotes);
  const [choosing, setChoosing] = useState(false);

  function choose(computer: Level): void {
    setChoosing(false);
    void session.send({ type: "seat", seat, computer });
  }

  return (
    <>
      <Button
        size="small"
        className="max-sm:grow"
        disabled={session.pending !== null}
        onClick={() => setChoosing(true)}
      >
        <Cog />
        {session.view.players[seat]?.kind === "computer" ? t.changeLevel : t.addComputer}
      </Button>
      {choosing && (
        <Dialog title={t.pickLevel} onClose={() => setChoosing(false)}>
          <div className="grid grid-cols-2 gap-3">
            {LEVELS.map((level) => (
              <Button key={level} onClick={() => choose(level)}>
                {levels[level]}
              </Button>
            ))}
          </div>
          {gameInfo(session.view.game).simulated && <p className="text-ink-soft">{simulated}</p>}
        </Dialog>
      )}
    </>
  );
}
