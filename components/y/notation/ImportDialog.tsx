import { useState, type ReactElement } from "react";
import { Confirm } from "@/components/ui/Dialog";
import { useMessages } from "@/hooks/useMessages";
import type { Heading, Imported } from "@/lib/client/localRoom";
import type { Device } from "@/lib/client/session";
import { FORFEITS, rivalOf } from "@/lib/games/game";
import { accept } from "@/lib/games/result";
import { writeLayout } from "@/lib/games/y/layout";
import { invalid, type Parsed } from "@/lib/games/y/notation-errors";
import type { Play } from "@/lib/games/y/play";
import { isYen, playFrom, readYen } from "@/lib/games/y/yen";
import { readYgn } from "@/lib/games/y/ygn/read";
import type { GameRecord } from "@/lib/games/y/ygn/record";
import { roomMessages } from "@/lib/i18n/room";
import { notationMessages } from "@/lib/i18n/y-notation";
import { givenName } from "./givenName";
import { PasteDialog } from "./PasteDialog";

type Props = { device: Device; typed: string; onType(text: string): void; onClose(): void };

export function ImportDialog({ device, typed, onType, onClose }: Props): ReactElement {
  const t = useMessages(notationMessages);
  const room = useMessages(roomMessages);
  const [waiting, setWaiting] = useState<Imported | null>(null);

  function load(game: Imported): void {
    // Against the computer the players are different, so the file's names and date are dropped.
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

/** Reads a YEN or a YGN, whichever the text is. */
export function readGame(text: string): Parsed<Imported> {
  if (!isYen(text)) {
    const record = readYgn(text);
    return record.ok
      ? accept({ ...fromPlay(record.value.play), heading: headingOf(record.value) })
      : record;
  }
  const position = readYen(text);
  if (!position.ok) return position;
  const play = playFrom(position.value);
  if (!play.outcome) return accept(fromPlay(play));
  return invalid({ kind: play.outcome.winners.length > 0 ? "already-won" : "no-move" });
}

function headingOf({ names, date }: GameRecord): Heading {
  return { names: names.map(givenName), date };
}

function fromPlay({ variant, start, swapRule, moves, rolls, outcome }: Play): Imported {
  const setUp = variant === "holey" || start.stones.some((stone) => stone !== null);
  const reason = FORFEITS.find((each) => each === outcome?.reason);
  const [winner] = outcome?.winners ?? [];
  return {
    rules: {
      size: start.size,
      swap: swapRule,
      variant,
      ...(setUp && { layout: writeLayout(start) }),
      ...(rolls.length > 0 && { rolls }),
    },
    first: start.turn,
    actions: moves,
    ...(reason && winner !== undefined && { forfeit: { seat: rivalOf(winner), reason } }),
  };
}
