import { Users } from "lucide-react";
import { useState, type ReactNode } from "react";
import { StillLife } from "@/components/art/StillLife";
import { gameInfo } from "@/components/catalog/games";
import { LazyArt } from "@/components/catalog/LazyArt";
import { GameCard } from "@/components/home/GameCard";
import { Avatar } from "@/components/room/Avatar";
import { RoomRules } from "@/components/room/RoomRules";
import { SeatComputer } from "@/components/room/SeatComputer";
import { canJoin, isHost, seatedPlayers } from "@/components/room/seated";
import { Occupant } from "@/components/room/Seats";
import { Button } from "@/components/ui/Button";
import { FailureToast } from "@/components/ui/FailureToast";
import { adoptFocus } from "@/components/ui/focus";
import { Name, Named } from "@/components/ui/Name";
import { Heading, Page, Panel } from "@/components/ui/Page";
import { useMessages } from "@/hooks/useMessages";
import { useTimeLeft } from "@/hooks/useTimeLeft";
import { clockFace } from "@/lib/client/duration";
import type { Connection } from "@/lib/client/poller";
import type { GameScreenProps } from "@/lib/client/session";
import { challengeMessages } from "@/lib/i18n/challenge";
import { lobbyMessages } from "@/lib/i18n/lobby";
import { roomMessages } from "@/lib/i18n/room";
import type { RoomView } from "@/lib/rooms/view";

type ChallengeView = NonNullable<RoomView["challenge"]>;

const ROW = "flex min-h-14 min-w-0 items-center gap-2.5 rounded-xl border px-2.5 py-1.5";

type ReservedSeatsProps = GameScreenProps & { challenge: ChallengeView };

/** Lists the seated players, and the seat reserved for the bot. */
function ReservedSeats({ session: { view, now }, challenge }: ReservedSeatsProps): ReactNode {
  const t = useMessages(challengeMessages);
  const { seats } = useMessages(lobbyMessages);
  const leftMs = useTimeLeft(challenge.expiresAt, now);
  const { name } = challenge;
  return (
    <ul aria-label={seats} className="flex flex-col gap-2">
      {seatedPlayers(view).map(({ seat, player }) => (
        <li key={seat} className={`${ROW} border-line bg-raised`}>
          <Avatar player={player} className="size-10 text-lg" />
          <Occupant view={view} seat={seat} player={player} />
        </li>
      ))}
      <li className={`${ROW} border-dashed border-edge`}>
        <Avatar player={{ name, kind: "bot", present: false }} className="size-10 text-lg" />
        <span className="flex min-w-0 flex-1 flex-col items-start leading-tight">
          <Name bot className="font-bold">
            {name}
          </Name>
          <span className="text-sm text-ink-soft">{t.challenged}</span>
        </span>
        <span role="timer" aria-label={t.timeToAnswer} className="text-lg font-bold tabular-nums">
          {clockFace(leftMs)}
        </span>
      </li>
    </ul>
  );
}

type Props = GameScreenProps & {
  challenge: ChallengeView;
  connection: Connection;
  onLeave(): void;
  /** The ordinary lobby, shown if the room goes on without the bot. */
  children: ReactNode;
};

/** The lobby while a challenged bot has yet to answer, or after it has declined. */
export function Challenge(props: Props): ReactNode {
  const { session, challenge, connection, onLeave, children } = props;
  const t = useMessages(challengeMessages);
  const lobby = useMessages(lobbyMessages);
  const room = useMessages(roomMessages);
  const [inviting, setInviting] = useState(false);
  const { view } = session;
  const { name, declined } = challenge;
  const isPair = view.players.length === 2;
  const people = seatedPlayers(view).filter(({ player }) => player.kind !== "computer");
  if (declined && (inviting || !isHost(view) || people.length > 1)) return children;

  function statusText(): string {
    if (declined) return t.reasons[declined];
    if (connection !== "live") return room.reconnecting;
    if (view.rules.autoStart && !canJoin(view)) return t.startsAtOnce;
    return isHost(view) ? t.thenLobby : t.seatKept;
  }

  const headline = !declined ? t.waitingFor : declined === "no-answer" ? t.silent : t.declinedBy;
  return (
    <Page title={t.title}>
      <div role="status">
        <Heading title={<Named text={headline} name={name} bot />} hint={statusText()} />
      </div>
      <div className="grid gap-4 sm:gap-6 md:grid-cols-2 lg:grid-cols-[3fr_2fr]">
        <GameCard game={gameInfo(view.game)} picture={<LazyArt gameId={view.game} />} short>
          {/* The terms that the bot was offered, which may differ once it has declined. */}
          <RoomRules view={declined ? { ...view, rated: false } : view} />
        </GameCard>
        <Panel className="flex flex-col justify-center gap-3 max-md:order-first">
          {declined ? (
            <>
              <StillLife upset className="mx-auto w-44 lg:w-60" />
              <Button ref={adoptFocus} variant="primary" onClick={onLeave}>
                {t.another}
              </Button>
              <p className="mt-1 text-center text-sm text-ink-soft">{t.stillYours}</p>
              <div className="flex flex-wrap gap-2 *:grow">
                <Button size="small" onClick={() => setInviting(true)}>
                  <Users />
                  {t.invite}
                </Button>
                {isPair && <SeatComputer session={session} seat={view.players.indexOf(null)} />}
              </div>
            </>
          ) : (
            <>
              <ReservedSeats session={session} challenge={challenge} />
              {view.seat !== null && (
                <Button onClick={onLeave}>{people.length > 1 ? lobby.leave : t.cancel}</Button>
              )}
            </>
          )}
        </Panel>
      </div>
      <FailureToast />
    </Page>
  );
}
