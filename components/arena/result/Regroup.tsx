import { Cog, Shuffle } from "lucide-react";
import type { ReactNode } from "react";
import type { GameScreenProps } from "@/components/room/session";
import { Button } from "@/components/ui/Button";
import { useMessages } from "@/hooks/useMessages";
import { arenaResultMessages } from "@/lib/i18n/arena-duel";
import { usualLevel } from "@/store/settings";

/** The host's ways back to the lobby. A rematch needs all six, so one of them replaces the absent. */
export function Regroup({ session: { view, pending, send } }: GameScreenProps): ReactNode {
  const t = useMessages(arenaResultMessages);
  return (
    <div className="mt-1 flex flex-col gap-2 empty:hidden">
      {view.players.some((player) => !player?.present) && (
        <Button
          disabled={pending !== null}
          onClick={() => void send({ type: "fill", computer: usualLevel(view.game) })}
        >
          <Cog />
          {t.replace}
        </Button>
      )}
      {!view.rules.autoStart && (
        <Button disabled={pending !== null} onClick={() => void send({ type: "shuffle" })}>
          <Shuffle />
          {t.newTeams}
        </Button>
      )}
    </div>
  );
}
