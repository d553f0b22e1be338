import { LogOut } from "lucide-react";
import dynamic from "next/dynamic";
import type { ReactNode } from "react";
import type { GroupRoomProps } from "@/components/catalog/contract";
import { gameInfo } from "@/components/catalog/games";
import { GameGuide } from "@/components/catalog/GameGuide";
import { useControlsAhead } from "@/components/questions/kinds/onDemand";
import { QuestionSource } from "@/components/questions/QuestionSource";
import { packNameIn } from "@/components/questions/source";
import { Status } from "@/components/room/GameFrame";
import { GameMenu } from "@/components/room/GameMenu";
import { Button } from "@/components/ui/Button";
import { Frame } from "@/components/ui/Frame";
import { useMessages } from "@/hooks/useMessages";
import { lobbyMessages } from "@/lib/i18n/lobby";
import { PARTY } from "..";
import { Homework } from "./Homework";
import { Join } from "./Join";
import { Lesson, Waiting } from "./Lesson";
import { closesAtOf } from "./ownView";

const GUIDE = { HowToPlay: dynamic(() => import("../HowToPlay")) };

/**
 * A player's whole page in a lesson, in a crowd, or in homework. It has no button to resign, and
 * going home keeps their place.
 */
export function PupilRoom(props: GroupRoomProps): ReactNode {
  const { session, connection, watching, refresh, onSit, onLeave } = props;
  const { leave } = useMessages(lobbyMessages);
  const { name: party } = useMessages(PARTY.texts);
  const { view } = session;
  const packName = packNameIn(view.rules);
  const name = packName || party;
  const isHomework = closesAtOf(view) !== null;
  const isSeated = view.seat !== null;
  useControlsAhead(packName !== null);
  if (!isSeated && (isHomework || !watching)) return <Join {...{ view, name, refresh }} />;

  const isWaiting = view.phase === "waiting";
  const Screen = isWaiting ? Waiting : isHomework ? Homework : Lesson;
  return (
    <Frame
      title={name}
      middle={<Status {...{ session, connection, name, onSit }} />}
      tools={
        <GameMenu guide={<GameGuide game={gameInfo(view.game)} parts={GUIDE} />}>
          {isWaiting && isSeated && (
            <Button onClick={onLeave}>
              <LogOut />
              {leave}
            </Button>
          )}
        </GameMenu>
      }
    >
      <QuestionSource rules={view.rules} game={null}>
        {/* The seat changes when the presenter gives this device another player's place. */}
        <Screen key={`${view.matchId} ${view.seat}`} session={session} />
      </QuestionSource>
    </Frame>
  );
}
