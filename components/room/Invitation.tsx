import { Eye } from "lucide-react";
import { useState, type ReactNode } from "react";
import { gameInfo } from "@/components/catalog/games";
import { LazyArt } from "@/components/catalog/LazyArt";
import { GameCard } from "@/components/home/GameCard";
import { Button, ButtonLink } from "@/components/ui/Button";
import { Named } from "@/components/ui/Name";
import { Heading, Page } from "@/components/ui/Page";
import { useMessages } from "@/hooks/useMessages";
import { api, type FailureReason } from "@/lib/client/api";
import { entropy } from "@/lib/client/entropy";
import type { GameScreenProps } from "@/lib/client/session";
import { lobbyMessages } from "@/lib/i18n/lobby";
import { roomMessages } from "@/lib/i18n/room";
import { useMeStore } from "@/store/me";
import { JoinLayout, NameForm } from "./NameForm";
import { canJoin, isBot, isInPlay } from "./seated";
import { Seats } from "./Seats";
import { RoomRules } from "./RoomRules";

type Props = GameScreenProps & {
  /** True if the viewer has just lost their seat. */
  unseated: boolean;
  /**
   * Fetches the view again. Joining may give the browser a new identity, which makes earlier
   * requests stale.
   */
  refresh(): void;
  onWatch(): void;
};

/** What a room's link shows to someone with no seat: a form to join, and a button to watch. */
export function Invitation({ session, unseated, refresh, onWatch }: Props): ReactNode {
  const t = useMessages(lobbyMessages);
  const room = useMessages(roomMessages);
  const { view } = session;
  const [joining, setJoining] = useState(false);
  // A poll can report the room full before the reply to our own join says that the last seat is ours.
  const open = joining || canJoin(view);
  const signedOut = useMeStore((state) => state.signedOut);
  const freed = unseated && !signedOut;
  const host = view.host === null ? null : view.players[view.host];

  async function join(): Promise<FailureReason | null> {
    setJoining(true);
    const reply = await api.command(view.code, { type: "join" }, entropy.id());
    refresh();
    setJoining(reply.ok);
    return reply.ok ? null : reply.reason;
  }

  function title(): ReactNode {
    if (!open) return view.players.includes(null) && !view.challenge ? t.underWay : t.full;
    return host ? <Named text={t.invitedBy} name={host.name} bot={isBot(host)} /> : t.invited;
  }

  function hint(): string | undefined {
    if (freed) return t.seatFreed;
    if (!open) return t.fullHint;
    return isInPlay(view) && canJoin(view) ? t.lateHint : undefined;
  }

  return (
    <Page title={room.roomCode(view.code)}>
      <Heading title={title()} hint={hint()} />
      <JoinLayout
        card={
          <GameCard game={gameInfo(view.game)} picture={<LazyArt gameId={view.game} />} short>
            <RoomRules view={view} />
          </GameCard>
        }
      >
        {open ? <NameForm action={room.join} onIdentified={join} /> : <Seats session={session} />}
        <Button variant={open ? "quiet" : "primary"} onClick={onWatch}>
          <Eye />
          {open ? t.watch : t.watchGame}
        </Button>
        {!open && <ButtonLink href={`/new/${view.game}`}>{t.ownRoom}</ButtonLink>}
      </JoinLayout>
    </Page>
  );
}
