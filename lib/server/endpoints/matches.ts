import { createHash } from "node:crypto";
import * as z from "zod";
import {
  matchSummary,
  replayReply,
  replayRequest,
  uploadReply,
  uploadRequest,
  type MatchSummary,
} from "../../api/records";
import { accept, refuse } from "../../games/result";
import { readUpload } from "../../rooms/upload";
import { PLAYER_WITH_DATABASE, VISITOR_WITH_DATABASE, type DatabaseCall } from "../accounts/access";
import { Groups } from "../groups";
import { endpoint } from "../http/endpoint";
import { LIMITS } from "../limits";
import { oncePer } from "../once";
import { ownedPack } from "../packs/store";
import { recordsOf, type Recorded } from "../records/history";
import { replayOf } from "../records/replays";
import { saveMatches } from "../records/save";
import { sizeAsJson, withStorageQuota } from "../storage-quota";
import type { Database } from "../storage/sql/database";
import { isUuid, uuidFrom } from "../uuid";
import { recordEndedMatches } from "./record-access";
import { QUOTA_ERRORS } from "./errors";

/** An upload has room for a full board of the largest Y, or a Fleet with every square shot. */
const MAX_LOG_BYTES = 128 * 1024;

/** A match's players look it up together, and a query for each would keep moves waiting. */
const lookupsIn = oncePer(
  (database: Database) =>
    new Groups(async (ids: string[]) => {
      const found = await database.query((db) => recordsOf(db, [...new Set(ids)]));
      return ids.map((id) => found.get(id));
    }, setImmediate),
);

async function findRecord(call: DatabaseCall): Promise<Recorded | undefined> {
  const id = call.params.matchId?.toLowerCase() ?? "";
  if (!isUuid(id)) return undefined;
  const read = (): Promise<Recorded | undefined> => lookupsIn(call.database).add(id);
  const found = await read();
  if (found) return found;
  // The match may have just ended on another instance, and not be recorded yet.
  call.services.recordJob?.checkPending();
  await recordEndedMatches(call);
  return read();
}

const match = endpoint({
  name: "getMatch",
  summary: "Get a finished match's summary",
  errors: ["match-not-found"],
  method: "GET",
  path: "/api/matches/{matchId}",
  access: VISITOR_WITH_DATABASE,
  input: z.object({}),
  output: z.object({ match: matchSummary }),
  limits: { byPlayer: LIMITS.replaysByPlayer, byAddress: LIMITS.replays },
  async run(_, call) {
    const found = await findRecord(call);
    if (!found) return refuse("match-not-found");
    const isOpen = await isOpenTo(call, found);
    return accept({ match: isOpen ? found.summary : withoutNames(found.summary) });
  },
});

const replay = endpoint({
  name: "getReplay",
  summary: "Get a finished match, step by step",
  errors: ["match-not-found", "no-replay", "replay-not-open", "replay-private"],
  method: "GET",
  path: "/api/matches/{matchId}/replay",
  access: VISITOR_WITH_DATABASE,
  input: replayRequest,
  output: replayReply,
  limits: { byPlayer: LIMITS.replaysByPlayer, byAddress: LIMITS.replays },
  async run({ from }, call) {
    const { app, database, caller, locale } = call;
    const found = await findRecord(call);
    if (!found) return refuse("match-not-found");
    if (found.summary.hasReport) return refuse("no-replay");
    if (!(await isOpenTo(call, found))) return refuse("replay-private");
    const { summary: match, playerIds } = found;
    const game = app.catalog.find(({ id }) => id === match.game);
    if (!game) return refuse("match-not-found");
    const opensAt = game.replayOpensAt?.(match.startedAt) ?? 0;
    if (app.time.now() < opensAt) return refuse("replay-not-open");
    const seat = caller && playerIds.includes(caller.id) ? playerIds.indexOf(caller.id) : null;
    const reply = await replayOf(database, { game, match, locale }, { seat, from });
    return reply ? accept(reply) : refuse("match-not-found");
  },
});

/**
 * A pack's match is open only to those who played it and to the pack's maker. Its replay shows the
 * answers, and its players are often a class of children.
 */
async function isOpenTo({ database, caller }: DatabaseCall, found: Recorded): Promise<boolean> {
  const { packId, playerIds } = found;
  if (packId === null) return true;
  if (!caller) return false;
  if (playerIds.includes(caller.id)) return true;
  return (await database.query((db) => ownedPack(db, caller.id, packId))) !== undefined;
}

function withoutNames(summary: MatchSummary): MatchSummary {
  const players = summary.players.map(({ kind, level, result }) => ({
    name: null,
    kind,
    level,
    result,
  }));
  return { ...summary, players };
}

const upload = endpoint({
  name: "uploadMatch",
  summary: "Record a match that the app played on the caller's device",
  errors: ["invalid-log", ...QUOTA_ERRORS],
  method: "POST",
  path: "/api/me/upload",
  access: PLAYER_WITH_DATABASE,
  input: uploadRequest,
  output: uploadReply,
  peopleOnly: true,
  maxBodyBytes: MAX_LOG_BYTES,
  limits: { byPlayer: LIMITS.uploadsByPlayer, byAddress: LIMITS.uploadsByAddress },
  async run({ log }, call) {
    const { app, database, caller } = call;
    const { kind, id, name } = caller;
    const now = app.time.now();
    const record = readUpload(app.catalog, log, { player: { kind, id }, now, idFor });
    const game = app.catalog.find((each) => each.id === record?.game);
    if (!record || !game) return refuse("invalid-log");
    const members = new Map([[id, { name, seenAt: now }]]);
    return withStorageQuota(call, "games", sizeAsJson(record.log), async () => {
      await saveMatches(database, [{ game, record, members, uploaded: true }]);
      return accept({ matchId: record.id });
    });
  },
});

function idFor(deviceId: string): string {
  return uuidFrom(createHash("sha256").update(deviceId).digest("hex"));
}

export const matchEndpoints = [match, replay, upload] as const;
