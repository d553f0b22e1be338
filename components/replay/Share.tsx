import { Share2 } from "lucide-react";
import { useState, type ReactNode } from "react";
import { ShareLink } from "@/components/room/ShareLink";
import { IconButton } from "@/components/ui/Button";
import { Dialog } from "@/components/ui/Dialog";
import { Switch } from "@/components/ui/Switch";
import { useMessages } from "@/hooks/useMessages";
import { replayMessages } from "@/lib/i18n/replay";
import { addressAt } from "./address";

type Props = { at: number; isPrivate: boolean };

export function Share(props: Props): ReactNode {
  const t = useMessages(replayMessages);
  const [open, setOpen] = useState(false);
  return (
    <>
      <IconButton label={t.share} onClick={() => setOpen(true)}>
        <Share2 />
      </IconButton>
      {open && <ShareDialog {...props} onClose={() => setOpen(false)} />}
    </>
  );
}

function ShareDialog({ at, isPrivate, onClose }: Props & { onClose(): void }): ReactNode {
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
