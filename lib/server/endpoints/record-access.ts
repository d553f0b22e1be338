import type { StatsReply } from "../../api/records";
import type { PlayerId } from "../../rooms/events";
import type { ServiceCall } from "../http/endpoint";
import { careersOf } from "../records/careers";
import { ratingsOfEach } from "../records/ratings";

/** Records the matches that have just ended, so that a query which follows counts them. */
export async function recordEndedMatches({ services }: ServiceCall): Promise<void> {
  await services.tickJob.runIfDue();
  await services.recordJob?.runIfDue();
}

export async function statsOf(call: ServiceCall, player: PlayerId): Promise<StatsReply> {
  const { catalog, storage } = call.app;
  if (!storage.database) return { games: {}, ratings: {} };
  await recordEndedMatches(call);
  return {
    games: await careersOf(storage.database, catalog, player),
    ratings: (await storage.database.query((db) => ratingsOfEach(db, [{ id: player }])))(player),
  };
}
