import { useState, type ReactElement } from "react";
import type { Device } from "@/components/room/session";
import { Button } from "@/components/ui/Button";
import { Dialog } from "@/components/ui/Dialog";
import { useMessages } from "@/hooks/useMessages";
import type { Imported } from "@/lib/client/imported";
import { roomMessages } from "@/lib/i18n/room";
import { notationTexts } from "@/lib/i18n/y-notation";
import { PasteDialog } from "./PasteDialog";
import { readGame } from "./readGame";

type Props = { device: Device; typed: string; onType(text: string): void; onClose(): void };

export function ImportDialog({ device, typed, onType, onClose }: Props): ReactElement {
  const t = useMessages(notationTexts);
  const room = useMessages(roomMessages);
  const [waiting, setWaiting] = useState<Imported | null>(null);

  function load(game: Imported): void {
    device.load(game);
    onClose();
  }

  if (waiting) {
    return (
      <Dialog title={t.replaceTitle} onClose={() => setWaiting(null)}>
        <p>{room.replaces}</p>
        <div className="flex gap-3 *:flex-auto">
          <Button onClick={onClose}>{room.keepPlaying}</Button>
          <Button variant="danger" onClick={() => load(waiting)}>
            {t.replace}
          </Button>
        </div>
      </Dialog>
    );
  }
  return (
    <PasteDialog
      hint={device.shared ? t.sharedHint : t.soloHint}
      read={readGame}
      onRead={device.inProgress ? setWaiting : load}
      {...{ typed, onType, onClose }}
    />
  );
}
