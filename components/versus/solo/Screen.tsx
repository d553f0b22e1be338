import type { ReactNode } from "react";
import { Frame } from "@/components/ui/Frame";
import { useMessages } from "@/hooks/useMessages";
import type { SoloGame } from "@/lib/client/soloGame";
import { soloMessages } from "@/lib/i18n/quiz-solo";
import { Table } from "./Table";
import { Tools } from "./Tools";
import type { SoloSession } from "./useSolo";

type Props = { game: SoloGame; session: SoloSession; children: ReactNode };

/** Any game for one. Its children go in the summary, as the ways on from there. */
export function Screen({ game, session, children }: Props): ReactNode {
  const { name } = useMessages(soloMessages).modes[game.mode];
  return (
    <Frame
      title={name}
      middle={<h1 className="truncate text-center font-display font-bold tracking-wide">{name}</h1>}
      tools={<Tools mode={game.mode} onEnd={game.gameOver ? null : session.resign} />}
    >
      <Table key={game.matchId} game={game} session={session}>
        {children}
      </Table>
    </Frame>
  );
}
