import { Flag, LayoutGrid } from "lucide-react";
import { useState, type ReactNode } from "react";
import { GameMenu } from "@/components/room/GameMenu";
import { ButtonLink, IconButton } from "@/components/ui/Button";
import { Confirm } from "@/components/ui/Dialog";
import { useMessages } from "@/hooks/useMessages";
import { roomMessages } from "@/lib/i18n/room";
import { soloMessages } from "@/lib/i18n/versus-solo";
import HowToPlay from "../HowToPlay";
import type { SoloGame } from "./game";

type Props = { mode: SoloGame["mode"]; hub: string; onEnd: (() => void) | null };

/** The bar's buttons in a game for one. `onEnd` is null once the game is over. */
export function Tools({ mode, hub, onEnd }: Props): ReactNode {
  const t = useMessages(soloMessages);
  const room = useMessages(roomMessages);
  const [asking, setAsking] = useState(false);

  function end(): void {
    setAsking(false);
    onEnd?.();
  }

  return (
    <>
      <IconButton label={t.end} disabled={!onEnd} onClick={() => setAsking(true)}>
        <Flag />
      </IconButton>
      {asking && (
        <Confirm
          title={t.endTitle}
          yes={t.end}
          no={room.keepPlaying}
          onYes={end}
          onNo={() => setAsking(false)}
        >
          <p>{mode === "daily" ? t.endDailyHint : t.endHint}</p>
        </Confirm>
      )}
      <GameMenu HowToPlay={HowToPlay}>
        <ButtonLink href={hub}>
          <LayoutGrid />
          {t.allModes}
        </ButtonLink>
      </GameMenu>
    </>
  );
}
