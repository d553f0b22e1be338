"use client";

import { useRouter, useSearchParams } from "next/navigation";
import {
  useEffect,
  useRef,
  useState,
  type ComponentProps,
  type ComponentType,
  type ReactNode,
} from "react";
import type { GroupRoomProps } from "@/components/catalog/contract";
import { gameParts } from "@/components/catalog/parts";
import { screenLoader } from "@/components/catalog/screens";
import type { Shut } from "@/components/room/Door";
import { GameFrame } from "@/components/room/GameFrame";
import { Invitation } from "@/components/room/Invitation";
import { optional } from "@/components/room/optional";
import { Reactions } from "@/components/room/reactions";
import { isHost, ownPlayer } from "@/components/room/seated";
import { Loading } from "@/components/ui/Notice";
import { useLoaded } from "@/hooks/useLoaded";
import { useRoom, useRoomOnScreen } from "@/hooks/useRoom";
import { BELL, playSound } from "@/lib/client/sound";
import type { RoomView } from "@/lib/rooms/view";
import { refreshMe } from "@/store/me";
import { OnlineOff, RoomNotFound, TooManyCodes, Unreachable } from "./notices";

export function OnlineRoom({ code }: { code: string }): ReactNode {
  const query = useSearchParams();
  const { session, connection, refresh } = useRoom(code, query.get("key"));
  const router = useRouter();
  const watching = query.has("watch");
  const [leaving, setLeaving] = useState(false);
  const [hadSeat, setHadSeat] = useState(false);
  const seated = session !== null && session.view.seat !== null;
  if (seated && !hadSeat) setHadSeat(true);

  const unseated = hadSeat && !seated;
  useEffect(() => {
    // An expired session gets a spectator's view and no error, so a lost seat may mean a sign-out.
    if (unseated) void refreshMe();
  }, [unseated]);

  const phase = session?.view.phase;
  const isGroup = session !== null && isGroupRoom(session.view);
  const { shut, dismiss } = useShut(session?.view, watching);
  // A seat lost during a match went to a computer, or its session expired. Either way the player now
  // watches.
  const handedOver = unseated && !isGroup && !shut && phase !== "waiting" && phase !== "finished";
  useEffect(() => {
    if (handedOver) setWatching(true);
  }, [handedOver]);

  const arrived = useRef(false);
  useEffect(() => {
    if (!session || arrived.current) return;
    arrived.current = true;
    // A player who left this room takes their seat again by opening it.
    if (ownPlayer(session.view)?.left) void session.send({ type: "join" });
  }, [session]);

  useRoomOnScreen(code, session?.view ?? null, connection);

  const gameId = session?.view.game;
  useEffect(() => {
    // The game's screen is fetched during the lobby. If that fails, `Match` tries again and reports it.
    if (gameId && !isGroup) screenLoader(gameId)().catch(() => undefined);
  }, [gameId, isGroup]);

  const waiting = phase === "waiting";
  const wasWaiting = useRef(false);
  useEffect(() => {
    // A whole class of phones must not ring at once.
    if (wasWaiting.current && !waiting && !isGroup) playSound(BELL);
    wasWaiting.current = waiting;
  }, [waiting, isGroup]);

  if (connection === "room-not-found") return <RoomNotFound />;
  if (connection === "multiplayer-unavailable") return <OnlineOff />;
  if (leaving) return <Loading />;
  if (!session) {
    if (connection === "connecting") return <Loading />;
    if (connection === "rate-limited") return <TooManyCodes retry={refresh} />;
    return <Unreachable retry={refresh} />;
  }

  const leave = async (to: string): Promise<void> => {
    setLeaving(true);
    if (await session.send({ type: "leave" })) router.push(to);
    else setLeaving(false);
  };
  const sit = (): void => setWatching(false);

  if (session.view.presenting) return <Presenter session={session} connection={connection} />;
  if (shut)
    return (
      <Door why={shut} onJoin={dismiss} onWatch={isGroup ? undefined : () => setWatching(true)} />
    );
  if (isGroup) {
    const room = { session, connection, watching, refresh };
    return <GroupRoom {...room} onSit={sit} onLeave={() => void leave("/")} />;
  }
  if (!seated && !watching && !handedOver) {
    return (
      <Invitation
        session={session}
        unseated={hadSeat}
        refresh={refresh}
        onWatch={() => setWatching(true)}
      />
    );
  }
  const lobby = (
    <Lobby session={session} connection={connection} onSit={sit} onLeave={() => void leave("/")} />
  );
  const { challenge } = session.view;
  return (
    <>
      {challenge ? (
        <Challenge {...{ session, challenge, connection }} onLeave={() => void leave("/bots")}>
          {lobby}
        </Challenge>
      ) : waiting ? (
        lobby
      ) : (
        <Match session={session} connection={connection} onSit={sit} />
      )}
      <Reactions view={session.view} />
    </>
  );
}

/** A lesson, homework or a crowd, where a player's screen shows only their own part. */
function isGroupRoom({ rules, crowd }: RoomView): boolean {
  return rules.presenter === true || crowd !== undefined;
}

/**
 * What someone with no seat must be told in place of the form to join. `dismiss` is for a device
 * that has lost its place or its remote, and wants to join again.
 */
function useShut(
  view: RoomView | undefined,
  watching: boolean,
): { shut: Shut | null; dismiss(): void } {
  const [isDismissed, setDismissed] = useState(false);
  const [wasRemote, setWasRemote] = useState(false);
  const isInside = view !== undefined && (view.seat !== null || view.presenting !== undefined);
  const isRemote = view?.presenting?.isRemote === true;
  if (isInside && isDismissed) setDismissed(false);
  if (isInside && wasRemote !== isRemote) setWasRemote(isRemote);

  function why(): Shut | null {
    if (!view || isInside) return null;
    if (view.wasRemoved) return "removed";
    if (wasRemote && !isDismissed) return "unpaired";
    if (view.wasReplaced && !isDismissed) return "replaced";
    if (view.rules.closesAt !== undefined && view.outcome) return "closed";
    return view.locked && !watching ? "locked" : null;
  }
  return { shut: why(), dismiss: () => setDismissed(true) };
}

/** Makes a screen that loads when first shown. It avoids Suspense, which would delay it by 300 ms. */
function onDemand<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
): ComponentType<Props> {
  return function OnDemand(props: Props): ReactNode {
    const loaded = { Screen: useLoaded(load) };
    return loaded.Screen ? <loaded.Screen {...props} /> : <Loading />;
  };
}

const Lobby = onDemand(async () => (await import("@/components/room/Lobby")).Lobby);
const Door = onDemand(async () => (await import("@/components/room/Door")).Door);
const Removal = optional(async () => (await import("@/components/room/Seats")).Removal);
const Challenge = onDemand(async () => (await import("@/components/bots/Challenge")).Challenge);
const Presenter = onDemand(
  async () => (await import("@/components/party/presenter/Presenter")).default,
);
const Aborted = onDemand(async () => (await import("@/components/room/Aborted")).Aborted);

function GroupRoom(props: GroupRoomProps): ReactNode {
  const { game } = props.session.view;
  const { loadGroupRoom } = gameParts(game);
  if (!loadGroupRoom) throw new Error(`${game} has no screens for a group`);
  const loaded = { Screen: useLoaded(loadGroupRoom) };
  return loaded.Screen ? <loaded.Screen {...props} /> : <Loading />;
}

function Match(props: Omit<ComponentProps<typeof GameFrame>, "screen" | "parts">): ReactNode {
  const { view } = props.session;
  const { game, outcome } = view;
  const loaded = useLoaded(screenLoader(game));
  const screen = outcome?.reason === "aborted" ? { default: Aborted } : loaded;
  if (!screen) return <Loading />;
  const mayRemove = isHost(view) && !view.rated && view.players.length > 2;
  const hosting = mayRemove && <Removal session={props.session} />;
  return <GameFrame {...props} {...{ screen, hosting }} parts={gameParts(game)} />;
}

/** Stores the choice to watch in the URL, so that a spectator who reloads is not asked again. */
function setWatching(watching: boolean): void {
  const key = new URLSearchParams(location.search).get("key");
  const query = [key && new URLSearchParams({ key }), watching && "watch"]
    .filter(Boolean)
    .join("&");
  history.replaceState(null, "", query ? `?${query}` : location.pathname);
}
