import { Menu, Share2 } from "lucide-react";
import { useState, type ReactNode } from "react";
import { ShareLink } from "@/components/room/ShareLink";
import { Comfort } from "@/components/settings/Comfort";
import { IconButton } from "@/components/ui/Button";
import { Dialog } from "@/components/ui/Dialog";
import { Switch } from "@/components/ui/Switch";
import { useMessages } from "@/hooks/useMessages";
import { replayMessages } from "@/lib/i18n/replay";
import { roomMessages } from "@/lib/i18n/room";
import { addressAt } from "./usePlayback";

type Props = { at: number; isPrivate: boolean };

export function Tools(props: Props): ReactNode {
  const t = useMessages(replayMessages);
  const { options } = useMessages(roomMessages);
  const [open, setOpen] = useState<"share" | "options" | null>(null);
  const close = (): void => setOpen(null);
  return (
    <>
      <IconButton label={t.share} onClick={() => setOpen("share")}>
        <Share2 />
      </IconButton>
      <IconButton label={options} onClick={() => setOpen("options")}>
        <Menu />
      </IconButton>
      {open === "share" && <Share {...props} onClose={close} />}
      {open === "options" && (
        <Dialog title={options} onClose={close}>
          <Comfort />
        </Dialog>
      )}
    </>
  );
}

function Share({ at, isPrivate, onClose }: Props & { onClose(): void }): ReactNode {
  const t = useMessages(replayMessages);
  // The replay may be playing on behind the dialog.
  const [step] = useState(at);
  const [fromHere, setFromHere] = useState(false);
  return (
    <Dialog title={t.share} onClose={onClose}>
      <p className="text-ink-soft">{isPrivate ? t.privateShareHint : t.shareHint}</p>
      {step > 0 && <Switch label={t.fromHere(step)} checked={fromHere} onChange={setFromHere} />}
      <ShareLink url={addressAt(fromHere ? step : 0)} label={t.link} />
    </Dialog>
  );
}
