import { Menu, X } from "lucide-react";
import { useState, type ReactNode } from "react";
import { Comfort } from "@/components/settings/Comfort";
import { ButtonLink, IconButton } from "@/components/ui/Button";
import { Dialog } from "@/components/ui/Dialog";
import { Frame } from "@/components/ui/Frame";
import { useMessages } from "@/hooks/useMessages";
import { reviewMessages } from "@/lib/i18n/review";
import { roomMessages } from "@/lib/i18n/room";

type Props = {
  /** The game's. */
  name: string;
  kind: string;
  /** The address of the table, or of the replay. */
  back?: string;
  children: ReactNode;
};

/** The bar above a review or an analysis board. Its children fill a column below it. */
export function ReviewFrame({ name, kind, back, children }: Props): ReactNode {
  const t = useMessages(reviewMessages);
  const { options } = useMessages(roomMessages);
  const [open, setOpen] = useState(false);
  return (
    <Frame
      title={`${kind} · ${name}`}
      middle={
        <div className="min-w-0 text-center">
          <h1 className="truncate font-display leading-tight font-bold tracking-wide">{name}</h1>
          <p className="truncate text-xs leading-none text-brass-light">{kind}</p>
        </div>
      }
      tools={
        <>
          <IconButton label={options} onClick={() => setOpen(true)}>
            <Menu />
          </IconButton>
          {back && (
            <ButtonLink
              variant="quiet"
              size="icon"
              href={back}
              aria-label={t.close}
              title={t.close}
            >
              <X />
            </ButtonLink>
          )}
          {open && (
            <Dialog title={options} onClose={() => setOpen(false)}>
              <Comfort />
            </Dialog>
          )}
        </>
      }
    >
      {children}
    </Frame>
  );
}
