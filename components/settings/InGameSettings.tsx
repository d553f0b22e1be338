import type { ReactNode } from "react";
import { Segmented } from "@/components/ui/Segmented";
import { Switch } from "@/components/ui/Switch";
import { useAppearance, useMessages } from "@/hooks/useMessages";
import { THEMES } from "@/lib/client/appearance";
import { LOCALES } from "@/lib/games/game";
import { LANGUAGE_NAMES } from "@/lib/i18n/app";
import { settingsMessages } from "@/lib/i18n/settings";
import { chooseAppearance } from "@/store/appearance";
import { changeSettings, useSettings } from "@/store/settings";

/** The settings that can change in the middle of a game. */
export function InGameSettings(): ReactNode {
  const t = useMessages(settingsMessages);
  const appearance = useAppearance();
  return (
    <>
      <Segmented
        label={t.language}
        options={LOCALES.map((value) => ({
          value,
          label: <span lang={value}>{LANGUAGE_NAMES[value]}</span>,
        }))}
        value={appearance.locale}
        onChange={(locale) => chooseAppearance({ locale })}
      />
      <Segmented
        label={t.theme}
        options={THEMES.map((value) => ({ value, label: t.themes[value] }))}
        value={appearance.theme}
        onChange={(theme) => chooseAppearance({ theme })}
      />
      <Switch
        label={t.sound}
        checked={useSettings(({ sound }) => sound)}
        onChange={(sound) => changeSettings({ sound })}
      />
    </>
  );
}
