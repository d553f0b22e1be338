import { BookOpen, Menu } from "lucide-react";
import { Suspense, useState, type ReactNode } from "react";
import { InGameSettings } from "@/components/settings/InGameSettings";
import { Button, IconButton } from "@/components/ui/Button";
import { Dialog } from "@/components/ui/Dialog";
import { useMessages } from "@/hooks/useMessages";
import { appMessages } from "@/lib/i18n/app";
import { roomMessages } from "@/lib/i18n/room";

type Props = {
  guide: ReactNode;
  /** The table's own settings, under those of every table. */
  settings?: ReactNode;
  /** One more page, with the button that leads to it. */
  page?: { title: string; icon: ReactNode; content: ReactNode };
  /** The ways to leave the table. */
  children?: ReactNode;
};

/** What a player may want without leaving the table, in any game. */
export function GameMenu({ guide, settings, page, children }: Props): ReactNode {
  const t = useMessages(roomMessages);
  const app = useMessages(appMessages);
  const [open, setOpen] = useState<"options" | "guide" | "page" | null>(null);
  const close = (): void => setOpen(null);
  const loading = <p>{app.loading}</p>;

  return (
    <>
      <IconButton label={t.options} onClick={() => setOpen("options")}>
        <Menu />
      </IconButton>
      {open === "options" && (
        <Dialog title={t.options} onClose={close}>
          <InGameSettings />
          {settings}
          <Button onClick={() => setOpen("guide")}>
            <BookOpen />
            {app.howToPlay}
          </Button>
          {page && (
            <Button onClick={() => setOpen("page")}>
              {page.icon}
              {page.title}
            </Button>
          )}
          {children}
        </Dialog>
      )}
      {open === "guide" && (
        <Dialog title={app.howToPlay} wide onClose={close}>
          <Suspense fallback={loading}>{guide}</Suspense>
        </Dialog>
      )}
      {open === "page" && page && (
        <Dialog title={page.title} onClose={close}>
          <Suspense fallback={loading}>{page.content}</Suspense>
        </Dialog>
      )}
    </>
  );
}
