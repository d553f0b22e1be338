import { Shuffle } from "lucide-react";
import type { ReactNode } from "react";
import type { GameScreenProps } from "@/components/room/session";
import { Button } from "@/components/ui/Button";
import { useMessages } from "@/hooks/useMessages";
import { arenaResultMessages } from "@/lib/i18n/arena-duel";

/** The host's way back to the lobby, in a room that has one. */
export function Regroup({ session: { view, pending, send } }: GameScreenProps): ReactNode {
  const t = useMessages(arenaResultMessages);
  if (view.rules.autoStart) return null;
  return (
    <Button
      className="mt-1"
      disabled={pending !== null}
      onClick={() => void send({ type: "shuffle" })}
    >
      <Shuffle />
      {t.newTeams}
    </Button>
  );
}
