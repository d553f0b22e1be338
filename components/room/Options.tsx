import { BookOpen, Eye, Menu, Settings } from "lucide-react";
import dynamic from "next/dynamic";
import { Suspense, useState, type ReactNode } from "react";
import { gameBox } from "@/components/catalog/games";
import { Comfort } from "@/components/settings/Comfort";
import { Button, ButtonLink, IconButton } from "@/components/ui/Button";
import { Dialog } from "@/components/ui/Dialog";
import { useMessages } from "@/hooks/useMessages";
import { appMessages } from "@/lib/i18n/app";
import { roomMessages } from "@/lib/i18n/room";
import { useUnsaved } from "@/store/storage";
import { MuteReactions } from "./reactions";
import type { GameScreenProps } from "./session";

/** A game on this device never needs the QR encoder. */
const Invite = dynamic(async () => (await import("./Invite")).Invite);

/** What a player may want without leaving the table. */
export function Options({ session: { view, device } }: GameScreenProps): ReactNode {
  const t = useMessages(roomMessages);
  const app = useMessages(appMessages);
  const unsaved = useUnsaved();
  const [open, setOpen] = useState<"options" | "guide" | "invite" | null>(null);
  const box = gameBox(view.game);
  const titles = { options: t.options, guide: app.howToPlay, invite: t.watchTitle };

  return (
    <>
      <IconButton label={t.options} onClick={() => setOpen("options")}>
        <Menu />
      </IconButton>
      {open && (
        <Dialog
          key={open}
          title={titles[open]}
          wide={open === "guide"}
          onClose={() => setOpen(null)}
        >
          <Suspense fallback={<p>{app.loading}</p>}>
            {open === "guide" && <box.HowToPlay />}
            {open === "invite" && (
              <>
                <p>{t.watchHint}</p>
                <Invite code={view.code} />
              </>
            )}
          </Suspense>
          {open === "options" && (
            <>
              {unsaved && device && <p className="font-bold text-danger">{t.unsaved}</p>}
              <Comfort />
              {!device && <MuteReactions />}
              <Button onClick={() => setOpen("guide")}>
                <BookOpen />
                {app.howToPlay}
              </Button>
              {!device ? (
                <Button onClick={() => setOpen("invite")}>
                  <Eye />
                  {t.watchTitle}
                </Button>
              ) : (
                <ButtonLink href="/settings">
                  <Settings />
                  {t.levelAndRules}
                </ButtonLink>
              )}
            </>
          )}
        </Dialog>
      )}
    </>
  );
}
