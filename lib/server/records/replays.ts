import { LRUCache } from "lru-cache";
import type { MatchSummary, ReplayReply } from "../../api/records";
import type { Game, Locale } from "../../games/game";
import { framesOf } from "../../rooms/record";
import type { JsonText } from "../json-text";
import { oncePer } from "../once";
import { shownName } from "../rooms/view";
import { joinJson, mapInSlices } from "../slices";
import type { Database } from "../storage/sql/database";
import { MINUTE_MS } from "../time";
import { logOf } from "./history";

/** A part of a replay stays under the 4.5 MB that some hosts allow a reply. */
const MAX_PART_BYTES = 4_000_000;
const CACHED_BYTES = 48 * 2 ** 20;
const COMMA = Buffer.from(",");

type Wanted = { game: Game; match: MatchSummary; locale: Locale };

/**
 * Each recent replay's frames, as JSON. The players of a match tend to open its replay together,
 * and each may ask for several parts.
 */
const cacheOf = oncePer(
  (database: Database) =>
    new LRUCache<string, Buffer[], Wanted>({
      maxSize: CACHED_BYTES,
      sizeCalculation: (frames) => frames.reduce((sum, { length }) => sum + length, 1),
      ttl: MINUTE_MS,
      ttlAutopurge: true,
      // Those who wait for a replay still get it if it is evicted before it is ready.
      ignoreFetchAbort: true,
      fetchMethod: (_key, _stale, { context }) => buildFrames(database, context),
    }),
);

/** A match's whole replay, or the part that begins at frame `from`. Null if the match is gone. */
export async function replayOf(
  database: Database,
  wanted: Wanted,
  { seat, from }: { seat: number | null; from?: number },
): Promise<JsonText<ReplayReply> | null> {
  const { match, locale } = wanted;
  // The summary has the players' names, so a rename or a deletion shows in the frames at once.
  const key = JSON.stringify([match, locale]);
  const frames = await cacheOf(database).fetch(key, { context: wanted });
  if (!frames || frames.length === 0) return null;

  const next = from === undefined ? undefined : nextPart(frames, from);
  const part = frames.slice(from, next ?? undefined);
  const head: Omit<ReplayReply, "frames"> = { match, seat, next };
  return joinJson([
    Buffer.from(`${JSON.stringify(head).slice(0, -1)},"frames":[`),
    ...part.flatMap((frame) => [COMMA, frame]).slice(1),
    Buffer.from("]}"),
  ]);
}

async function buildFrames(database: Database, wanted: Wanted): Promise<Buffer[]> {
  const { game, match, locale } = wanted;
  const [started, ...rest] = (await database.query((db) => logOf(db, match.id))).log;
  if (started?.type !== "started") return [];
  const frames = framesOf(game, started, rest, {
    locale,
    nameOf: (_, seat) => shownName({ ...match.players[seat], seat, seats: game.seats.max }, locale),
  });
  return mapInSlices(frames, (frame) => Buffer.from(JSON.stringify(frame)));
}

/** The first frame that does not fit in the part that begins at `from`. One frame always fits. */
function nextPart(frames: readonly Buffer[], from: number): number | null {
  let bytes = 0;
  for (const [index, frame] of frames.slice(from).entries()) {
    bytes += frame.length;
    if (bytes > MAX_PART_BYTES && index > 0) return from + index;
  }
  return null;
}
