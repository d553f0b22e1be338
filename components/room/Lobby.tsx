import { LogOut, Users } from "lucide-react";
import { Suspense, type ReactNode } from "react";
import { StillLife } from "@/components/art/StillLife";
import { gameInfo } from "@/components/catalog/games";
import { gameParts } from "@/components/catalog/parts";
import { Button } from "@/components/ui/Button";
import { FailureToast } from "@/components/ui/FailureToast";
import { Heading, Page, Panel } from "@/components/ui/Page";
import { useMessages } from "@/hooks/useMessages";
import type { Connection } from "@/lib/client/poller";
import type { GameScreenProps } from "@/lib/client/session";
import { lobbyMessages } from "@/lib/i18n/lobby";
import { roomMessages } from "@/lib/i18n/room";
import type { RoomView } from "@/lib/rooms/view";
import { Invite, TvInvite } from "./Invite";
import { SayReaction } from "./reactions";
import { RoomRules } from "./RoomRules";
import { canJoin, freeSeats, isBot, isHost, seatedPlayers } from "./seated";
import { Removed, Seats } from "./Seats";
import { startWithComputers } from "./startWithComputers";

type Props = GameScreenProps & { connection: Connection; onSit(): void; onLeave(): void };

export function Lobby({ session, connection, onSit, onLeave }: Props): ReactNode {
  const t = useMessages(lobbyMessages);
  const room = useMessages(roomMessages);
  const { view } = session;
  const { texts, televised } = gameInfo(view.game);
  const { TeamSeats } = gameParts(view.game);
  const { name } = useMessages(texts);
  const onTv = televised && view.seat === null;
  const isLarge = view.players.length > 2;
  const hasOtherPeople =
    seatedPlayers(view).filter(({ player }) => player.kind !== "computer").length > 1;
  const hasBot = view.players.some(isBot);
  const isGuest = view.seat !== null && !isHost(view);
  const missing = view.minPlayers - seatedPlayers(view).length;
  const isFull = freeSeats(view) === 0;
  const absent = isFull && view.rules.autoStart && view.players.find((each) => !each?.present);

  function title(): string {
    if (view.seat === null) return t.watchingTitle;
    if (isGuest || absent) return t.youAreIn;
    return hasBot ? t.botSeated : t.title;
  }

  function status(): string {
    if (connection !== "live") return room.reconnecting;
    if (absent) return t.startsWhenBack(absent.name);
    if (startsItself(view)) return t.startsWhenFull;
    return missing > 0 && !TeamSeats ? t.needs(missing) : isHost(view) ? t.youStart : t.hostStarts;
  }

  return (
    <Page
      title={room.roomCode(view.code)}
      className={`${isLarge ? "max-md:pb-24" : ""} ${onTv ? "tv xl:gap-3 xl:py-3" : ""}`}
    >
      {onTv ? <Heading title={name} /> : <Heading title={title()} hint={name} />}
      <div
        className={`grid gap-4 sm:gap-6 md:grid-cols-2 ${onTv ? "flex-1 lg:grid-cols-[2fr_3fr]" : TeamSeats ? "" : "lg:grid-cols-[3fr_2fr]"}`}
      >
        <div className="navy-card grid min-w-0 items-center p-5 sm:p-8">
          {onTv ? <TvInvite code={view.code} /> : <Invite code={view.code} />}
          {televised && !onTv && <p className="mt-4 text-center text-sm text-balance">{t.tvTip}</p>}
        </div>
        <Panel
          title={onTv ? undefined : t.seats}
          // On a phone the seats go above the invitation for a guest, in a full room, with a bot, and
          // once teams are forming.
          className={
            onTv
              ? "grid items-center xl:py-4"
              : isGuest || absent || hasBot || (TeamSeats && (hasOtherPeople || !isHost(view)))
                ? "max-md:order-first"
                : ""
          }
        >
          <div className="flex flex-col gap-3">
            <Suspense>
              {TeamSeats ? <TeamSeats session={session} /> : <Seats session={session} />}
            </Suspense>
            <Removed session={session} />
            <RoomRules view={view} />
            <p role="status" className="text-center text-sm text-balance text-ink-soft">
              {status()}
            </p>
            {isHost(view) && <Start session={session} />}
            <SayReaction session={session} />
            {view.seat === null ? (
              <Button variant="primary" disabled={!canJoin(view)} onClick={onSit}>
                {room.join}
              </Button>
            ) : (
              <Button variant="quiet" onClick={onLeave}>
                <LogOut />
                {t.leave}
              </Button>
            )}
          </div>
        </Panel>
      </div>
      {!onTv && <StillLife className="m-auto w-72 max-md:hidden" />}
      <FailureToast />
    </Page>
  );
}

/** The host's button. In a game of teams it first gives the free seats to computers. */
function Start({ session }: GameScreenProps): ReactNode {
  const { view, pending, send } = session;
  const t = useMessages(lobbyMessages);
  const seated = seatedPlayers(view).length;
  const short = seated < view.minPlayers;
  const fills = short && gameInfo(view.game).players === "teams";
  const ready = fills || !short;
  const isLarge = view.players.length > 2;

  if (!fills && startsItself(view)) return null;
  return (
    <Button
      variant="primary"
      size="large"
      // The button is fixed on a phone, where a long list of seats would push it off the screen.
      className={isLarge && ready ? "inset-x-3 bottom-3 z-10 max-md:fixed" : ""}
      disabled={!ready || pending !== null}
      onClick={() => void (fills ? startWithComputers(session) : send({ type: "start" }))}
    >
      {fills ? t.startWithComputers(view.players.length - seated) : t.start}
      {isLarge && !fills && (
        <span className="flex items-center gap-1 rounded-full bg-on-brass/10 px-2">
          <Users className="size-4" /> {seated}
          <span className="sr-only"> {t.seated}</span>
        </span>
      )}
    </Button>
  );
}

/** True if the match starts when the last seat is taken, so the host needs no button. */
function startsItself({ rules, minPlayers, players }: RoomView): boolean {
  return rules.autoStart && minPlayers === players.length;
}
