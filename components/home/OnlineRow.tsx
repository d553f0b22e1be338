import type { ReactNode } from "react";
import { findGame } from "@/components/catalog/games";
import { isBot, isOwnTurn, rivalsOf } from "@/components/room/seated";
import { Name, Named } from "@/components/ui/Name";
import { useMessages } from "@/hooks/useMessages";
import type { MyRoom } from "@/hooks/useMyRooms";
import { homeMessages } from "@/lib/i18n/home";
import { roomRowMessages } from "@/lib/i18n/room-row";
import { GameRow, type Pictures } from "./GameRow";

/** One of the player's rooms on the server, and how things stand in it. */
export function OnlineRow({ room, pictures }: { room: MyRoom; pictures: Pictures }): ReactNode {
  const t = useMessages(roomRowMessages);
  const { againstComputer } = useMessages(homeMessages);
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
    if (rival.player.kind === "computer") return againstComputer;
    return <Named text={t.against} name={rival.player.name} bot={isBot(rival.player)} />;
  }

  return (
    game && (
      <GameRow
        game={game}
        pictures={pictures}
        href={`/r/${room.code}`}
        place={room.code}
        kind={room.rules?.closesAt ? homework : room.presenting && t.presenting}
        ownTurn={isOwnTurn(room)}
      >
        {status()}
      </GameRow>
    )
  );
}
