import { useMemo } from "react";
import { gameInfo } from "@/components/catalog/games";
import { useLocale } from "@/hooks/useMessages";
import { deviceView } from "@/lib/client/localRoom";
import type { Game } from "@/lib/games/game";
import { roomMessages } from "@/lib/i18n/room";
import type { RoomView } from "@/lib/rooms/view";
import { foldedRoom } from "@/store/foldedRooms";
import { slotOf, useLocalRooms } from "@/store/localRooms";
import { useSettings } from "@/store/settings";

/** The game saved on this device, only to look at: it opens no game and wakes no computer. */
export function useDeviceView(game: Game | null, shared: boolean): RoomView | undefined {
  const locale = useLocale();
  const ownName = useSettings(({ name }) => name) || roomMessages[locale].you;
  const log = useLocalRooms(({ rooms }) =>
    game ? rooms[slotOf(game.id, shared)]?.log : undefined,
  );
  return useMemo(() => {
    const local = game && foldedRoom(game, log);
    if (!local) return undefined;
    const seatNames = shared ? gameInfo(game.id).passAndPlay?.[locale] : undefined;
    return deviceView(local, locale, seatNames ?? [ownName]);
  }, [game, log, shared, locale, ownName]);
}
