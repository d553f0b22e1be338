import type { ReviewProps } from "@/components/catalog/contract";
import { fetchReplay, type Server } from "@/components/replay/fetchReplay";
import type { ViewReply } from "@/lib/api/schemas";
import type { Failure } from "@/lib/client/api";
import { accept, refuse, type Result } from "@/lib/games/result";
import type { RoomView } from "@/lib/rooms/view";

export type Obstacle = Failure | "in-play";
export type Found = Result<ReviewProps, Obstacle>;

const NOWHERE: readonly Failure[] = ["room-not-found", "invalid-request"];

/** The one gate of every review: a match that is being played gets none. */
export function ifFinished(gameId: string, view: RoomView | undefined, seat: number | null): Found {
  if (view?.game !== gameId || view.matchId === null) return refuse("match-not-found");
  return view.outcome ? accept({ view, seat }) : refuse("in-play");
}

function failed(reason: Failure): Found {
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
    const query = new URLSearchParams({ code, wait: "0" });
    const reply = await server.request<ViewReply>(`room/state?${query}`);
    if (reply.ok && (!matchId || reply.value.view.matchId === matchId))
      return ifFinished(gameId, reply.value.view, reply.value.view.seat);
    if (!reply.ok && !matchId) return failed(reply.reason);
  }
  return matchId ? recorded(server, gameId, matchId) : refuse("match-not-found");
}
