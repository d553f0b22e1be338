import { useState, type ReactElement } from "react";
import type { Device } from "@/components/room/session";
import { Confirm } from "@/components/ui/Confirm";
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
    // Against the computer it becomes another game, between other players.
    device.load(device.shared ? game : { ...game, heading: undefined });
    onClose();
  }

  if (waiting) {
    return (
      <Confirm
        title={t.replaceTitle}
        yes={t.replace}
        no={room.keepPlaying}
        onYes={() => load(waiting)}
        onNo={onClose}
      >
        <p>{room.replaces}</p>
      </Confirm>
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
