"use client";

import { useSearchParams } from "next/navigation";
import { useCallback, useEffect, useMemo, type ComponentType, type ReactNode } from "react";
import type { ReviewProps } from "@/components/catalog/contract";
import { gameInfo } from "@/components/catalog/games";
import { gameParts } from "@/components/catalog/parts";
import { reviewLoader } from "@/components/catalog/reviews";
import { GoHome } from "@/components/pages/failures";
import { Failed, fetchReplay, useMatch, type Server } from "@/components/replay/useMatch";
import { ButtonLink } from "@/components/ui/Button";
import { Loading, Notice } from "@/components/ui/Notice";
import { useLoaded } from "@/hooks/useLoaded";
import { useMessages } from "@/hooks/useMessages";
import { api, type FailureReason } from "@/lib/client/api";
import { accept, refuse, type Result } from "@/lib/games/result";
import { reviewMessages } from "@/lib/i18n/review";
import type { RoomView } from "@/lib/rooms/view";
import { follow, useFollowing } from "@/store/following";
import { ReviewFrame } from "./ReviewFrame";
import { useDeviceView } from "./useDeviceView";

type Game = { gameId: string; Screen: ComponentType<ReviewProps> };

/** The game's own review, of the finished match that the address names. */
export function Review({ gameId }: { gameId: string }): ReactNode {
  const query = useSearchParams();
  const loaded = useLoaded(reviewLoader(gameId));
  // The copy of this page that is kept for offline use was drawn with no query.
  if (!loaded) return <Loading />;

  const game = { gameId, Screen: loaded.default };
  const [device, matchId, code] = [query.get("device"), query.get("match"), query.get("room")];
  if (device) return <OnDevice {...game} shared={device === "pass"} />;
  return <OnServer key={`${matchId} ${code}`} {...game} matchId={matchId} code={code} />;
}

function OnDevice({ shared, ...game }: Game & { shared: boolean }): ReactNode {
  const { gameId } = game;
  const { loadGame } = gameParts(gameId);
  if (!loadGame) throw new Error(`The parts of ${gameId} have no loadGame`);
  const rules = useLoaded(loadGame);
  const view = useDeviceView(rules, shared);
  const found = useMemo(
    () => ifFinished(gameId, view, shared ? null : (view?.seat ?? null)),
    [gameId, view, shared],
  );
  if (!rules) return <Loading />;
  return <Shown {...game} found={found} table={`/${shared ? "pass" : "solo"}/${gameId}`} />;
}

type OnServerProps = Game & { matchId: string | null; code: string | null };

function OnServer({ matchId, code, ...game }: OnServerProps): ReactNode {
  const { gameId } = game;
  const { answer: found, retry } = useMatch(
    useCallback(() => findMatch(api, gameId, matchId, code), [gameId, matchId, code]),
  );
  useReviewing(found, code);
  if (!found) return <Loading />;
  const watching = found.ok && found.value.seat === null;
  const table = code
    ? `/r/${encodeURIComponent(code)}${watching ? "?watch" : ""}`
    : `/replay/${encodeURIComponent(matchId ?? "")}`;
  return <Shown {...game} {...{ found, table, retry }} />;
}

/** A player who reads the review of their match is still at its table, and hears of a rematch. */
function useReviewing(found: Found | null, code: string | null): void {
  const played = found?.ok && found.value.seat !== null ? found.value.view : null;
  useEffect(() => {
    if (!played) return undefined;
    useFollowing.setState({ reviewing: played.matchId });
    if (played.code === code) follow([code]);
    return () => useFollowing.setState({ reviewing: null });
  }, [played, code]);
}

type ShownProps = Game & { found: Found; table: string; retry?(): void };

function Shown({ gameId, Screen, found, table, retry }: ShownProps): ReactNode {
  const t = useMessages(reviewMessages);
  const { name } = useMessages(gameInfo(gameId).texts);
  if (!found.ok) return <Refused obstacle={found.reason} table={table} retry={retry} />;
  return (
    <ReviewFrame name={name} kind={t.review} back={table}>
      <Screen key={found.value.view.matchId} {...found.value} />
    </ReviewFrame>
  );
}

type Props = { obstacle: Obstacle; table: string; retry?(): void };

function Refused({ obstacle, table, retry }: Props): ReactNode {
  const t = useMessages(reviewMessages);
  if (obstacle === "in-play") {
    return (
      <Notice title={t.inPlay} hint={t.inPlayHint}>
        <ButtonLink variant="primary" href={table}>
          {t.backToGame}
        </ButtonLink>
        <GoHome />
      </Notice>
    );
  }
  if (obstacle === "match-not-found") {
    return (
      <Notice title={t.notFound} hint={t.notFoundHint}>
        <GoHome variant="primary" />
      </Notice>
    );
  }
  return <Failed title={t.failed} failure={obstacle} retry={retry} />;
}

type Obstacle = FailureReason | "in-play";
type Found = Result<ReviewProps, Obstacle>;

const NOWHERE: readonly FailureReason[] = ["room-not-found", "invalid-request"];

/** The one gate of every review: a match that is being played gets none. */
function ifFinished(gameId: string, view: RoomView | undefined, seat: number | null): Found {
  if (view?.game !== gameId || view.matchId === null) return refuse("match-not-found");
  return view.outcome ? accept({ view, seat }) : refuse("in-play");
}

function failed(reason: FailureReason): Found {
  return refuse(NOWHERE.includes(reason) ? "match-not-found" : reason);
}

async function recorded(server: Server, gameId: string, matchId: string): Promise<Found> {
  const reply = await fetchReplay(server, matchId);
  if (!reply.ok) return failed(reply.reason);
  return ifFinished(gameId, reply.value.frames.at(-1), reply.value.seat);
}

/** The room is asked first, as it answers with one view and needs no database. */
export async function findMatch(
  server: Server,
  gameId: string,
  matchId: string | null,
  code: string | null,
): Promise<Found> {
  if (code) {
    const reply = await server.get("/api/room/state", { code, wait: 0 });
    if (reply.ok && (!matchId || reply.value.view.matchId === matchId))
      return ifFinished(gameId, reply.value.view, reply.value.view.seat);
    if (!reply.ok && !matchId) return failed(reply.reason);
  }
  return matchId ? recorded(server, gameId, matchId) : refuse("match-not-found");
}
