import type { ReactNode } from "react";
import { StillLife } from "@/components/art/StillLife";
import type { Unfinished } from "@/components/catalog/contract";
import { GAMES } from "@/components/catalog/games";
import { HOME_CARDS } from "@/components/catalog/home";
import { optional } from "@/components/room/optional";
import { Button } from "@/components/ui/Button";
import { Panel } from "@/components/ui/Page";
import { useMessages } from "@/hooks/useMessages";
import type { MyRooms } from "@/hooks/useMyRooms";
import { appMessages } from "@/lib/i18n/app";
import { homeMessages } from "@/lib/i18n/home";
import { slotOf, useLocalRooms } from "@/store/localRooms";
import { GameRow, type Pictures } from "./GameRow";

/** A first visit lists no room, so it does not load this. */
const OnlineRow = optional(async () => (await import("./OnlineRow")).OnlineRow);

type Props = MyRooms & { pictures: Pictures };

export function YourGames({ rooms, failure, retry, pictures }: Props): ReactNode {
  const t = useMessages(homeMessages);
  const app = useMessages(appMessages);
  const others = useUnfinished();
  const online = rooms ?? [];
  const unreachable = failure !== null && failure !== "multiplayer-unavailable";

  return (
    // On a phone the panel goes first if it lists an online game, as a clock may be running.
    <Panel
      title={t.gamesTitle}
      className={`flex min-w-0 flex-col ${online.length > 0 ? "max-md:order-first" : ""}`}
    >
      {online.length + others.length > 0 ? (
        <ul className="flex flex-col gap-2">
          {online.map((room) => (
            <OnlineRow key={room.code} room={room} pictures={pictures} />
          ))}
          {others.map(({ game, href, title, place }) => (
            <GameRow key={href} game={game} pictures={pictures} href={href} place={place}>
              {title}
            </GameRow>
          ))}
        </ul>
      ) : (
        <div className="my-auto flex flex-col items-center gap-3 text-center text-ink-soft">
          <StillLife className="w-48 lg:w-60" />
          {!unreachable && (
            <p className={`text-balance ${rooms || failure ? "" : "invisible"}`}>{t.noGames}</p>
          )}
        </div>
      )}
      {unreachable && (
        <p role="status" className="mt-3 flex items-center justify-between gap-3 text-sm">
          {t.offline}
          <Button size="small" className="shrink-0" onClick={retry}>
            {app.retry}
          </Button>
        </p>
      )}
    </Panel>
  );
}

/** The matches in progress that have no room on the server. */
function useUnfinished(): Unfinished[] {
  const { againstComputer, onThisDevice: place } = useMessages(homeMessages);
  const { passAndPlay } = useMessages(appMessages);
  const saved = useLocalRooms(({ rooms }) => rooms);
  const onDevice = GAMES.flatMap((game) => [
    { game, place, slot: slotOf(game.id, false), href: `/solo/${game.id}`, title: againstComputer },
    { game, place, slot: slotOf(game.id, true), href: `/pass/${game.id}`, title: passAndPlay },
  ]).filter(({ slot }) => saved[slot]?.stage === "playing");
  // The cards never change, so these hooks are always called in the same order.
  return [...HOME_CARDS.flatMap((card) => card.useUnfinished?.() ?? []), ...onDevice];
}
