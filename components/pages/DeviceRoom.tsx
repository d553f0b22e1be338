"use client";

import type { ReactNode } from "react";
import { deviceScreen } from "@/components/catalog/deviceScreens";
import { Button } from "@/components/ui/Button";
import { Notice } from "@/components/ui/Notice";
import { useSavedLog } from "@/hooks/useLocalRoom";
import { useMessages } from "@/hooks/useMessages";
import { isFromLaterRelease } from "@/lib/client/localRoom";
import { roomMessages } from "@/lib/i18n/room";
import { clearRoom, slotOf } from "@/store/localRooms";
import { Reload } from "./failures";

/** A match on this device: against the computer, or pass-and-play if `shared`. */
export function DeviceRoom({ gameId, shared }: { gameId: string; shared: boolean }): ReactNode {
  const t = useMessages(roomMessages);
  const { DeviceScreen } = deviceScreen(gameId);
  const slot = slotOf(gameId, shared);

  if (isFromLaterRelease(useSavedLog(slot) ?? [])) {
    return (
      <Notice title={t.laterRelease} hint={t.laterReleaseHint}>
        <Reload />
        <Button onClick={() => clearRoom(slot)}>{t.startOver}</Button>
      </Notice>
    );
  }
  return <DeviceScreen shared={shared} />;
}
