import type { Unfinished } from "@/components/catalog/contract";
import { LISTINGS } from "@/components/catalog/listings";
import { useMessages } from "@/hooks/useMessages";
import { appMessages } from "@/lib/i18n/app";
import { homeMessages } from "@/lib/i18n/home";
import { slotOf, useLocalRooms } from "@/store/localRooms";

/** The games in progress on this device. */
export function useDeviceGames(): Unfinished[] {
  const { againstComputer, onThisDevice: place } = useMessages(homeMessages);
  const { passAndPlay } = useMessages(appMessages);
  const saved = useLocalRooms(({ rooms }) => rooms);
  return LISTINGS.flatMap((game) => [
    { game, place, slot: slotOf(game.id, false), href: `/solo/${game.id}`, title: againstComputer },
    { game, place, slot: slotOf(game.id, true), href: `/pass/${game.id}`, title: passAndPlay },
  ]).filter(({ slot }) => saved[slot]?.stage === "playing");
}
