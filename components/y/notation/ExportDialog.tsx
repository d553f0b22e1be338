import type { ReactElement } from "react";
import { yView, type YView } from "@/lib/games/y/schemas";
import { writeYgn } from "@/lib/games/y/ygn/write";
import type { RoomView } from "@/lib/rooms/view";
import { recordOf } from "./record";
import { TextsDialog } from "./TextsDialog";

type Props = {
  /** The whole game. */
  view: RoomView;
  /** The position on the screen, which in a replay may be an earlier one. */
  yen: YView["yen"];
  onClose(): void;
};

export function ExportDialog({ view, yen, onClose }: Props): ReactElement {
  const ygn = writeYgn(recordOf(view, yView.parse(view.state)));
  return <TextsDialog ygn={ygn} yen={JSON.stringify(yen)} at={view.serverNow} onClose={onClose} />;
}
