import { ChevronRight } from "lucide-react";
import type { ReactNode } from "react";
import { StillLife } from "@/components/art/StillLife";
import type { GameEntry, Unfinished } from "@/components/catalog/contract";
import { findGame, folderOf, GAMES } from "@/components/catalog/games";
import { HOME_CARDS } from "@/components/catalog/home";
import { isBot, isOwnTurn, rivalsOf } from "@/components/room/seated";
import { Button, Link } from "@/components/ui/Button";
import { Name, Named } from "@/components/ui/Name";
import { Panel } from "@/components/ui/Page";
import { useMessages } from "@/hooks/useMessages";
import type { MyRoom, MyRooms } from "@/hooks/useMyRooms";
import { appMessages } from "@/lib/i18n/app";
import { homeMessages } from "@/lib/i18n/home";
import { slotOf, useLocalRooms } from "@/store/localRooms";

/** The picture of each line of the catalog, by its id. */
export type Pictures = Readonly<Record<string, ReactNode>>;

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
            <Row key={href} game={game} pictures={pictures} href={href} place={place}>
              {title}
            </Row>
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

function OnlineRow({ room, pictures }: { room: MyRoom; pictures: Pictures }): ReactNode {
  const t = useMessages(homeMessages);
  const game = findGame(room.game);
  const rivals = rivalsOf(room);
  const [rival] = rivals;
  const packName = String(room.rules?.packName ?? "");
  const homework = room.phase === "done" ? t.homeworkDone : t.homework;

  function status(): ReactNode {
    if (room.challenge?.declined === null)
      return <Named text={t.waitingFor} name={room.challenge.name} bot />;
    if (packName && (room.crowd || room.rules?.presenter)) return <Name>{packName}</Name>;
    if (room.crowd) return t.withCrowd;
    if (!rival) return t.waiting;
    if (room.phase === "waiting") return room.players.includes(null) ? t.waiting : t.ready;
    if (room.phase === "finished") return t.rematch;
    if (rivals.length > 1) return t.withOthers(rivals.length);
    if (rival.player.kind === "computer") return t.againstComputer;
    return <Named text={t.against} name={rival.player.name} bot={isBot(rival.player)} />;
  }

  return (
    game && (
      <Row
        game={game}
        pictures={pictures}
        href={`/r/${room.code}`}
        place={room.code}
        kind={room.rules?.closesAt ? homework : room.presenting && t.presenting}
        ownTurn={isOwnTurn(room)}
      >
        {status()}
      </Row>
    )
  );
}

type RowProps = {
  game: GameEntry;
  pictures: Pictures;
  href: string;
  place: string;
  /** Takes the place of the game's name. */
  kind?: string;
  ownTurn?: boolean;
  children: ReactNode;
};

function Row({
  game: { id, texts },
  pictures,
  href,
  place,
  kind,
  ownTurn,
  children,
}: RowProps): ReactNode {
  const t = useMessages(homeMessages);
  const { name } = useMessages(texts);
  return (
    <li>
      <Link
        href={href}
        className="flex items-center gap-2.5 rounded-xl border border-line bg-raised p-2 hover:border-brass"
      >
        <span className="size-12 shrink-0 overflow-hidden rounded-lg">
          {pictures[folderOf(id)]}
        </span>
        <span className="min-w-0 flex-1 leading-tight">
          <span className="block font-bold">{children}</span>
          <span className="text-sm text-ink-soft">
            {kind ?? name} · {place}
          </span>
        </span>
        {ownTurn ? (
          <span className="shrink-0 rounded-full bg-brass px-2 py-0.5 text-xs font-bold text-on-brass">
            {t.yourTurn}
          </span>
        ) : (
          <ChevronRight className="shrink-0 text-ink-soft" />
        )}
      </Link>
    </li>
  );
}
