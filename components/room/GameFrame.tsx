import type { ReactNode } from "react";
import type { ScreenModule } from "@/components/catalog/contract";
import { gameBox } from "@/components/catalog/games";
import { Frame } from "@/components/ui/Frame";
import { useMessages } from "@/hooks/useMessages";
import { useTurnChime } from "@/hooks/useTurnChime";
import type { Connection } from "@/lib/client/poller";
import { roomMessages } from "@/lib/i18n/room";
import { Options } from "./Options";
import { SayReaction } from "./reactions";
import { leaveIfFinished } from "./Rematch";
import { Resign } from "./Resign";
import { isOwnTurn } from "./seated";
import type { GameScreenProps } from "./session";
import { Situation } from "./Situation";

type Props = GameScreenProps & {
  screen: ScreenModule;
  connection: Connection;
  onSit?(): void;
};

/** A room's bar, around the game's own screen. */
export function GameFrame({ session, screen, connection, onSit }: Props): ReactNode {
  const t = useMessages(roomMessages);
  const { view } = session;
  const { name } = useMessages(gameBox(view.game).texts);
  useTurnChime(!session.device && isOwnTurn(view));

  return (
    <Frame
      title={isOwnTurn(view) ? `${t.yourTurn} · ${name}` : name}
      onHome={() => leaveIfFinished(session)}
      middle={<Situation session={session} connection={connection} name={name} onSit={onSit} />}
      tools={
        <>
          <SayReaction session={session} inBar />
          <Resign key={view.matchId} session={session} resigning={screen.resigning} />
          <Options session={session} />
        </>
      }
    >
      <screen.default key={view.matchId} session={session} />
    </Frame>
  );
}
