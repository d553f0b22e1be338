import { Play } from "lucide-react";
import { Suspense, useState, type ReactNode } from "react";
import type { GameParts } from "@/components/catalog/contract";
import { gameInfo } from "@/components/catalog/games";
import { Button } from "@/components/ui/Button";
import { Dialog, DialogFoot } from "@/components/ui/Dialog";
import { Segmented } from "@/components/ui/Segmented";
import { useLocale, useMessages } from "@/hooks/useMessages";
import { LEVELS } from "@/lib/games/game";
import { appMessages } from "@/lib/i18n/app";
import { levelNames } from "@/lib/i18n/players";
import { roomMessages } from "@/lib/i18n/room";
import { settingsMessages } from "@/lib/i18n/settings";
import { changeGameSettings, gameSettings, useSettings } from "@/store/settings";
import type { Device } from "@/lib/client/session";

type Props = { gameId: string; parts: GameParts; device: Device; onClose(): void };

/**
 * A dialog for the level and rules of the next match on this device. They are stored only when it
 * starts.
 */
export function NewGame({ gameId, parts, device, onClose }: Props): ReactNode {
  const t = useMessages(roomMessages);
  const app = useMessages(appMessages);
  const settings = useMessages(settingsMessages);
  const names = useMessages(levelNames);
  const locale = useLocale();
  const { LevelNote, RulesForm } = parts;
  const [draft, setDraft] = useState(() => gameSettings(useSettings.getState(), gameId));

  function start(): void {
    changeGameSettings(gameId, draft);
    device.restart();
    onClose();
  }

  return (
    <Dialog title={t.newGame} onClose={onClose}>
      <Suspense fallback={<p>{app.loading}</p>}>
        {!device.shared && (
          <div>
            <Segmented
              label={settings.level}
              options={LEVELS.map((value) => ({ value, label: names[value] }))}
              value={draft.level}
              onChange={(level) => setDraft({ ...draft, level })}
            />
            <p className="mt-1.5 text-sm text-ink-soft">{LevelNote && <LevelNote {...draft} />}</p>
          </div>
        )}
        {RulesForm && (
          <RulesForm
            rules={draft.rules}
            seatNames={device.shared ? gameInfo(gameId).passAndPlay?.[locale] : undefined}
            onChange={(rules) => setDraft({ ...draft, rules })}
          />
        )}
      </Suspense>
      <DialogFoot>
        {device.inProgress && (
          <p className="text-center text-sm font-bold text-danger">{t.replaces}</p>
        )}
        <Button variant="primary" onClick={start}>
          <Play className="fill-current" />
          {t.start}
        </Button>
      </DialogFoot>
    </Dialog>
  );
}
