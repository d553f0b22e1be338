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
import { useLocale, useMessages } from "@/hooks/useMessages";
import { api, type FailureReason } from "@/lib/client/api";
import { deviceView } from "@/lib/client/localRoom";
import type { Game } from "@/lib/games/game";
import { accept, refuse, type Result } from "@/lib/games/result";
import { reviewMessages } from "@/lib/i18n/review";
import { roomMessages } from "@/lib/i18n/room";
import type { RoomView } from "@/lib/rooms/view";
import { foldedRoom } from "@/store/foldedRooms";
import { follow, useFollowing } from "@/store/following";
import { slotOf, useLocalRooms } from "@/store/localRooms";
import { useSettings } from "@/store/settings";
import { ReviewFrame } from "./ReviewFrame";

type ReviewedGame = { gameId: string; Screen: ComponentType<ReviewProps> };

type Reason = FailureReason | "in-play";
type Found = Result<ReviewProps, Reason>;

const NOT_FOUND: readonly FailureReason[] = ["room-not-found", "invalid-request"];

/** Finds the finished match that the URL names, and shows the game's review of it. */
export function Review({ gameId }: { gameId: string }): ReactNode {
  const query = useSearchParams();
  const loaded = useLoaded(reviewLoader(gameId));
  // The query is used only after loading, because the page's offline copy was rendered without one.
  if (!loaded) return <Loading />;

  const game = { gameId, Screen: loaded.default };
  const [device, matchId, code] = [query.get("device"), query.get("match"), query.get("room")];
  if (device) return <OnDevice {...game} shared={device === "pass"} />;
  return <OnServer key={`${matchId} ${code}`} {...game} matchId={matchId} code={code} />;
}

function OnDevice({ shared, ...game }: ReviewedGame & { shared: boolean }): ReactNode {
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
  return <Shown {...game} found={found} backHref={`/${shared ? "pass" : "solo"}/${gameId}`} />;
}

type OnServerProps = ReviewedGame & { matchId: string | null; code: string | null };

function OnServer({ matchId, code, ...game }: OnServerProps): ReactNode {
  const { gameId } = game;
  const { answer: found, retry } = useMatch(
    useCallback(() => findMatch(api, gameId, matchId, code), [gameId, matchId, code]),
  );
  useReviewing(found, code);
  if (!found) return <Loading />;
  const watching = found.ok && found.value.seat === null;
  const backHref = code
    ? `/r/${encodeURIComponent(code)}${watching ? "?watch" : ""}`
    : `/replay/${encodeURIComponent(matchId ?? "")}`;
  return <Shown {...game} {...{ found, backHref, retry }} />;
}

/** Keeps a player present in their room while they read its review, so that they hear of a rematch. */
function useReviewing(found: Found | null, code: string | null): void {
  const played = found?.ok && found.value.seat !== null ? found.value.view : null;
  useEffect(() => {
    if (!played) return undefined;
    useFollowing.setState({ reviewing: played.matchId });
    if (played.code === code) follow([code]);
    return () => useFollowing.setState({ reviewing: null });
  }, [played, code]);
}

type ShownProps = ReviewedGame & { found: Found; backHref: string; retry?(): void };

function Shown({ gameId, Screen, found, backHref, retry }: ShownProps): ReactNode {
  const t = useMessages(reviewMessages);
  const { name } = useMessages(gameInfo(gameId).texts);
  if (!found.ok) return <Refused reason={found.reason} backHref={backHref} retry={retry} />;
  return (
    <ReviewFrame name={name} kind={t.review} back={backHref}>
      <Screen key={found.value.view.matchId} {...found.value} />
    </ReviewFrame>
  );
}

type Props = { reason: Reason; backHref: string; retry?(): void };

function Refused({ reason, backHref, retry }: Props): ReactNode {
  const t = useMessages(reviewMessages);
  if (reason === "in-play") {
    return (
      <Notice title={t.inPlay} hint={t.inPlayHint}>
        <ButtonLink variant="primary" href={backHref}>
          {t.backToGame}
        </ButtonLink>
        <GoHome />
      </Notice>
    );
  }
  if (reason === "match-not-found") {
    return (
      <Notice title={t.notFound} hint={t.notFoundHint}>
        <GoHome variant="primary" />
      </Notice>
    );
  }
  return <Failed title={t.failed} failure={reason} retry={retry} />;
}

/** Every review passes through this check, so a match that is still being played never gets one. */
function ifFinished(gameId: string, view: RoomView | undefined, seat: number | null): Found {
  if (view?.game !== gameId || view.matchId === null) return refuse("match-not-found");
  return view.outcome ? accept({ view, seat }) : refuse("in-play");
}

function failed(reason: FailureReason): Found {
  return refuse(NOT_FOUND.includes(reason) ? "match-not-found" : reason);
}

async function recorded(server: Server, gameId: string, matchId: string): Promise<Found> {
  const reply = await fetchReplay(server, matchId);
  if (!reply.ok) return failed(reply.reason);
  return ifFinished(gameId, reply.value.frames.at(-1), reply.value.seat);
}

/** Finds a match by its room or its record. The room is tried first, as it needs no database. */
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

/** A view of the match saved on this device. Unlike `useLocalRoom`, it starts no match and no computer. */
function useDeviceView(game: Game | null, shared: boolean): RoomView | undefined {
  const locale = useLocale();
  const ownName = useSettings(({ name }) => name) || roomMessages[locale].you;
  const log = useLocalRooms(({ rooms }) =>
    game ? rooms[slotOf(game.id, shared)]?.log : undefined,
  );
  return useMemo(() => {
    const local = game && foldedRoom(game, log);
    if (!local) return undefined;
    const seatNames = shared ? gameInfo(game.id).passAndPlay?.[locale] : undefined;
    return deviceView(local, locale, seatNames ?? [ownName]);
  }, [game, log, shared, locale, ownName]);
}
