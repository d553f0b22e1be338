"use client";

import { useCallback, useEffect, useId, useRef, useState, type ReactNode } from "react";
import type { GameEntry } from "@/components/catalog/contract";
import { GAMES } from "@/components/catalog/games";
import { gameParts } from "@/components/catalog/parts";
import { Mute } from "@/components/room/reactions/parts";
import { ButtonLink } from "@/components/ui/Button";
import { Heading, Page, Panel } from "@/components/ui/Page";
import { Segmented } from "@/components/ui/Segmented";
import { useMessages } from "@/hooks/useMessages";
import { LEVELS } from "@/lib/games/game";
import { appMessages } from "@/lib/i18n/app";
import { levelNames } from "@/lib/i18n/players";
import { settingsMessages } from "@/lib/i18n/settings";
import { useUnsaved } from "@/store/deviceStore";
import { accountOf, useMe } from "@/store/me";
import {
  changeGameSettings,
  changeSettings,
  gameSettings,
  PACES,
  useSettings,
} from "@/store/settings";
import { ensureIdentity } from "@/store/withIdentity";
import { InGameSettings } from "./InGameSettings";
import { NameField, readOptionalName } from "./NameField";

const TYPING_PAUSE_MS = 1500;

export function Settings(): ReactNode {
  const t = useMessages(settingsMessages);
  const app = useMessages(appMessages);
  const unsaved = useUnsaved();
  const account = accountOf(useMe());
  const [invalid, setInvalid] = useState(false);
  const isNameUnsent = useRef(false);
  const typingTimer = useRef<ReturnType<typeof setTimeout>>(undefined);

  /** Sends a changed name to the server. If that fails, it is sent before the next game. */
  const sendName = useCallback(() => {
    if (isNameUnsent.current) void ensureIdentity();
    isNameUnsent.current = false;
  }, []);
  // Send it on unmounting too, since the browser's Back button does not blur the field.
  useEffect(() => sendName, [sendName]);

  function rename(typed: string): void {
    const name = readOptionalName(typed);
    setInvalid(name === null);
    if (name === null) return;
    changeSettings({ name });
    isNameUnsent.current = true;
    clearTimeout(typingTimer.current);
    // A removed name is sent at once, since the tab may be closed next.
    if (name === "") sendName();
    else typingTimer.current = setTimeout(sendName, TYPING_PAUSE_MS);
  }

  return (
    <Page title={app.settings}>
      <Heading title={app.settings} hint={unsaved ? t.unsaved : t.hint} />
      <div className="grid items-start gap-4 sm:gap-6 md:grid-cols-2 lg:grid-cols-3">
        <Panel title={t.you}>
          <div className="flex flex-col gap-4">
            <NameField
              invalid={invalid}
              // Not `onChange`: React believes the field is empty, as it was served, and would miss
              // its being emptied.
              onInput={(event) => rename(event.currentTarget.value)}
              onBlur={sendName}
              action={account && <ButtonLink href="/account">{t.change}</ButtonLink>}
            />
            <InGameSettings />
            <Mute />
            <Segmented
              label={t.pace}
              options={PACES.map((value) => ({ value, label: t.paces[value] }))}
              value={useSettings(({ pace }) => pace)}
              onChange={(pace) => changeSettings({ pace })}
            />
          </div>
        </Panel>
        {GAMES.filter(({ onDevice }) => onDevice).map((game) => (
          <SoloSettings key={game.id} game={game} />
        ))}
      </div>
    </Page>
  );
}

/** One game's level and rules against the computer. */
function SoloSettings({ game }: { game: GameEntry }): ReactNode {
  const { id, texts } = game;
  const { LevelNote, RulesForm } = gameParts(id);
  const t = useMessages(settingsMessages);
  const names = useMessages(levelNames);
  const group = useId();
  const { rules, level } = useSettings((settings) => gameSettings(settings, id));
  return (
    <Panel title={useMessages(texts).name}>
      <p className="mb-4 text-sm text-ink-soft">{t.soloHint}</p>
      <fieldset className="mb-5 flex min-w-0 flex-col gap-2">
        <legend className="mb-1.5 font-bold">{t.level}</legend>
        {LEVELS.map((each) => (
          <label
            key={each}
            className="flex cursor-pointer items-center gap-3 rounded-xl border border-line px-3 py-2 has-checked:border-brass has-checked:bg-raised has-checked:shadow-piece has-checked:ring-1 has-checked:ring-brass"
          >
            <input
              type="radio"
              name={group}
              checked={each === level}
              onChange={() => changeGameSettings(id, { level: each })}
              className="size-5 shrink-0 appearance-none rounded-full border-2 border-edge checked:border-6 checked:border-brass-ink"
            />
            <span className="leading-snug">
              <span className="block font-bold">{names[each]}</span>
              <span className="text-sm text-ink-soft">
                {LevelNote && <LevelNote level={each} rules={rules} />}
              </span>
            </span>
          </label>
        ))}
      </fieldset>
      {RulesForm && (
        <RulesForm rules={rules} onChange={(chosen) => changeGameSettings(id, { rules: chosen })} />
      )}
    </Panel>
  );
}
