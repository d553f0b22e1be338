import { Users } from "lucide-react";
import type { ReactNode } from "react";
import { gameBox } from "@/components/catalog/games";
import { Button } from "@/components/ui/Button";
import { useMessages } from "@/hooks/useMessages";
import { lobbyMessages } from "@/lib/i18n/lobby";
import { seatedPlayers } from "./seated";
import type { GameScreenProps } from "./session";
import { startsItself, startWithComputers } from "./starting";

/** The host's button. In a game of teams it first gives the free seats to computers. */
export function Start({ session }: GameScreenProps): ReactNode {
  const { view, pending, send } = session;
  const t = useMessages(lobbyMessages);
  const seated = seatedPlayers(view).length;
  const short = seated < view.minPlayers;
  const fills = short && gameBox(view.game).TeamSeats !== undefined;
  const ready = fills || !short;
  const long = view.players.length > 2;

  if (!fills && startsItself(view)) return null;
  return (
    <Button
      variant="primary"
      size="large"
      // A long table would push it off a phone's screen.
      className={long && ready ? "inset-x-3 bottom-3 z-10 max-md:fixed" : ""}
      disabled={!ready || pending !== null}
      onClick={() => void (fills ? startWithComputers(session) : send({ type: "start" }))}
    >
      {fills ? t.startWithComputers(view.players.length - seated) : t.start}
      {long && !fills && (
        <span className="flex items-center gap-1 rounded-full bg-on-brass/10 px-2">
          <Users className="size-4" /> {seated}
          <span className="sr-only"> {t.seated}</span>
        </span>
      )}
    </Button>
  );
}
