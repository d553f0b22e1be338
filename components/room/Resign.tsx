import { Flag } from "lucide-react";
import { useState, type ReactNode } from "react";
import { gameBox } from "@/components/catalog/games";
import { Button, IconButton } from "@/components/ui/Button";
import { Dialog } from "@/components/ui/Dialog";
import { useLocale, useMessages } from "@/hooks/useMessages";
import { roomMessages } from "@/lib/i18n/room";
import { playerName } from "./playerName";
import { rivalsOf } from "./seated";
import type { GameScreenProps } from "./session";

export function Resign({ session }: GameScreenProps): ReactNode {
  const t = useMessages(roomMessages);
  const locale = useLocale();
  const [asking, setAsking] = useState(false);
  const { view } = session;
  if (view.seat === null) return null;

  const stakes = gameBox(view.game).resigning?.(view);
  const over = view.outcome !== null || stakes === null;
  const hint = stakes?.[locale] ?? (rivalsOf(view).length > 1 ? t.othersPlayOn : t.resignHint);

  function resign(): void {
    setAsking(false);
    void session.send({ type: "act", action: { type: "resign" } });
  }

  return (
    <>
      <IconButton label={t.resign} disabled={over} onClick={() => setAsking(true)}>
        <Flag />
      </IconButton>
      {asking && !over && (
        <Dialog title={t.resignTitle} onClose={() => setAsking(false)}>
          <p>{session.device?.shared ? t.resignsFor(playerName(view, view.seat)) : hint}</p>
          <div className="flex gap-3 *:flex-auto">
            <Button onClick={() => setAsking(false)}>{t.keepPlaying}</Button>
            <Button variant="danger" onClick={resign}>
              {t.resign}
            </Button>
          </div>
        </Dialog>
      )}
    </>
  );
}
