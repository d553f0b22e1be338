import { Menu } from "lucide-react";
import { useState, type ReactNode } from "react";
import { InGameSettings } from "@/components/settings/InGameSettings";
import { IconButton } from "@/components/ui/Button";
import { Dialog } from "@/components/ui/Dialog";
import { useMessages } from "@/hooks/useMessages";
import { roomMessages } from "@/lib/i18n/room";

export function OptionsMenu(): ReactNode {
  const { options } = useMessages(roomMessages);
  const [open, setOpen] = useState(false);
  return (
    <>
      <IconButton label={options} onClick={() => setOpen(true)}>
        <Menu />
      </IconButton>
      {open && (
        <Dialog title={options} onClose={() => setOpen(false)}>
          <InGameSettings />
        </Dialog>
      )}
    </>
  );
}

/** The middle of the top bar: the game's name above a subtitle, such as "Replay". */
export function Caption({ name, children }: { name: string; children: string }): ReactNode {
  return (
    <div className="min-w-0 text-center">
      <h1 className="truncate font-display leading-tight font-bold tracking-wide">{name}</h1>
      <p className="truncate text-xs leading-none text-brass-light">{children}</p>
    </div>
  );
}
