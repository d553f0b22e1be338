import type { ReactNode } from "react";
import { Switch } from "@/components/ui/Switch";
import { useMessages } from "@/hooks/useMessages";
import { reactionMessages } from "@/lib/i18n/reactions";
import { changeSettings, useSettings } from "@/store/settings";

export function Mute(): ReactNode {
  return (
    <Switch
      label={useMessages(reactionMessages).show}
      checked={useSettings(({ reactions }) => reactions)}
      onChange={(reactions) => changeSettings({ reactions })}
    />
  );
}
