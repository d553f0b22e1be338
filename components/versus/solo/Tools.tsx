import { BookOpen, Flag, LayoutGrid, Menu } from "lucide-react";
import { useState, type ReactNode } from "react";
import { Comfort } from "@/components/settings/Comfort";
import { Button, ButtonLink, IconButton } from "@/components/ui/Button";
import { Dialog } from "@/components/ui/Dialog";
import { useMessages } from "@/hooks/useMessages";
import type { SoloGame } from "@/lib/client/soloGame";
import { appMessages } from "@/lib/i18n/app";
import { soloMessages } from "@/lib/i18n/quiz-solo";
import { roomMessages } from "@/lib/i18n/room";
import HowToPlay from "../HowToPlay";

type Props = { mode: SoloGame["mode"]; hub: string; onEnd: (() => void) | null };

/** What a player may want without leaving the table. `onEnd` is null once the game is over. */
export function Tools({ mode, hub, onEnd }: Props): ReactNode {
  const t = useMessages(soloMessages);
  const room = useMessages(roomMessages);
  const app = useMessages(appMessages);
  const [open, setOpen] = useState<"end" | "options" | "guide" | null>(null);
  const close = (): void => setOpen(null);

  function end(): void {
    close();
    onEnd?.();
  }

  return (
    <>
      <IconButton label={t.end} disabled={!onEnd} onClick={() => setOpen("end")}>
        <Flag />
      </IconButton>
      <IconButton label={room.options} onClick={() => setOpen("options")}>
        <Menu />
      </IconButton>
      {open === "end" && (
        <Dialog title={t.endTitle} onClose={close}>
          <p>{mode === "daily" ? t.endDailyHint : t.endHint}</p>
          <div className="flex gap-3 *:flex-auto">
            <Button onClick={close}>{room.keepPlaying}</Button>
            <Button variant="danger" onClick={end}>
              {t.end}
            </Button>
          </div>
        </Dialog>
      )}
      {open === "options" && (
        <Dialog title={room.options} onClose={close}>
          <Comfort />
          <Button onClick={() => setOpen("guide")}>
            <BookOpen />
            {app.howToPlay}
          </Button>
          <ButtonLink href={hub}>
            <LayoutGrid />
            {t.allModes}
          </ButtonLink>
        </Dialog>
      )}
      {open === "guide" && (
        <Dialog title={app.howToPlay} wide onClose={close}>
          <HowToPlay />
        </Dialog>
      )}
    </>
  );
}
