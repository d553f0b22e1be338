import { Menu } from "lucide-react";
import { useState, type ReactNode } from "react";
import { InGameSettings } from "@/components/settings/InGameSettings";
import { IconButton } from "@/components/ui/Button";
import { Dialog } from "@/components/ui/Dialog";
import { useMessages } from "@/hooks/useMessages";
import { roomMessages } from "@/lib/i18n/room";

export function ComfortMenu(): ReactNode {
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
