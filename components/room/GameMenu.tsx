import { BookOpen, Menu } from "lucide-react";
import { Suspense, useState, type ReactNode } from "react";
import { Button, IconButton } from "@/components/ui/Button";
import { Dialog } from "@/components/ui/Dialog";
import { useMessages } from "@/hooks/useMessages";
import { appMessages } from "@/lib/i18n/app";
import { roomMessages } from "@/lib/i18n/room";
import { optional } from "./optional";

const InGameSettings = optional(
  async () => (await import("@/components/settings/InGameSettings")).InGameSettings,
);

type Props = {
  guide: ReactNode;
  /** Settings for this match, shown under those of every game. */
  settings?: ReactNode;
  /** An extra dialog, and the icon and title of the button that opens it. */
  page?: { title: string; icon: ReactNode; content: ReactNode };
  /** Links that leave the match. */
  children?: ReactNode;
};

/** The menu of any match: settings and the game's guide, in dialogs over the match. */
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
