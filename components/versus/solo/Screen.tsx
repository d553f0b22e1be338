import type { ReactNode } from "react";
import { Dealt } from "@/components/questions/Dealt";
import { packNameIn } from "@/components/questions/source";
import { Frame } from "@/components/ui/Frame";
import { Name } from "@/components/ui/Name";
import { useMessages } from "@/hooks/useMessages";
import { soloMessages } from "@/lib/i18n/versus-solo";
import type { SoloGame } from "./game";
import { SoloPlay } from "./SoloPlay";
import { Tools } from "./Tools";
import type { SoloSession } from "./useSolo";

type Props = {
  game: SoloGame;
  session: SoloSession;
  /** The page with the other modes. */
  hub?: string;
  children: ReactNode;
};

/** Any game for one. Its children go in the summary, as the ways on from there. */
export function Screen({ game, session, hub = "/versus", children }: Props): ReactNode {
  const { name } = useMessages(soloMessages).modes[game.mode];
  const packName = packNameIn(game.rules);
  return (
    <Frame
      title={name}
      middle={
        <div className="flex min-w-0 flex-col items-center">
          <h1 className="max-w-full truncate font-display leading-tight font-bold tracking-wide">
            {name}
          </h1>
          {packName && <Name className="text-xs leading-tight text-brass-light">{packName}</Name>}
        </div>
      }
      tools={<Tools hub={hub} mode={game.mode} onEnd={game.gameOver ? null : session.resign} />}
    >
      <Dealt key={game.matchId} rules={game.rules} game={{ matchId: game.matchId }}>
        <SoloPlay game={game} session={session}>
          {children}
        </SoloPlay>
      </Dealt>
    </Frame>
  );
}
