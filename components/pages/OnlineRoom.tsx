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
import { gameParts } from "@/components/catalog/parts";
import { screenLoader } from "@/components/catalog/screens";
import { GameFrame } from "@/components/room/GameFrame";
import { Invitation } from "@/components/room/Invitation";
import { Reactions } from "@/components/room/reactions";
import { ownPlayer } from "@/components/room/seated";
import { Loading } from "@/components/ui/Notice";
import { useLoaded } from "@/hooks/useLoaded";
import { useRoom, useRoomOnScreen } from "@/hooks/useRoom";
import { BELL, playSound } from "@/lib/client/sound";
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
  // A seat lost during a match went to a computer, or its session expired. Either way the player now
  // watches.
  const handedOver = unseated && phase !== "waiting" && phase !== "finished";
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
    if (gameId) screenLoader(gameId)().catch(() => undefined);
  }, [gameId]);

  const waiting = phase === "waiting";
  const wasWaiting = useRef(false);
  useEffect(() => {
    if (wasWaiting.current && !waiting) playSound(BELL);
    wasWaiting.current = waiting;
  }, [waiting]);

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
const Challenge = onDemand(async () => (await import("@/components/bots/Challenge")).Challenge);
const Aborted = onDemand(async () => (await import("@/components/room/Aborted")).Aborted);

function Match(props: Omit<ComponentProps<typeof GameFrame>, "screen" | "parts">): ReactNode {
  const { game, outcome } = props.session.view;
  const loaded = useLoaded(screenLoader(game));
  const screen = outcome?.reason === "aborted" ? { default: Aborted } : loaded;
  return screen ? <GameFrame {...props} screen={screen} parts={gameParts(game)} /> : <Loading />;
}

/** Stores the choice to watch in the URL, so that a spectator who reloads is not asked again. */
function setWatching(watching: boolean): void {
  const key = new URLSearchParams(location.search).get("key");
  const query = [key && new URLSearchParams({ key }), watching && "watch"]
    .filter(Boolean)
    .join("&");
  history.replaceState(null, "", query ? `?${query}` : location.pathname);
}
