import { REVIEWED } from "@/components/catalog/listings";
import type { RoomSession } from "@/components/room/session";

/** Where a finished match is kept. A room stands in for the record, where there is none. */
export type Source = {
  readonly match?: string;
  readonly room?: string;
  readonly device?: "solo" | "pass";
};

/** Null for a game that has no review. */
export function reviewAddress(gameId: string, source: Source): string | null {
  if (!REVIEWED.some(({ id }) => id === gameId)) return null;
  return `/review/${gameId}?${new URLSearchParams(source)}`;
}

export function sourceOf({ device, replay, view }: RoomSession): Source {
  if (device) return { device: device.shared ? "pass" : "solo" };
  return replay ? { match: replay.match.id } : { match: view.matchId ?? "", room: view.code };
}
