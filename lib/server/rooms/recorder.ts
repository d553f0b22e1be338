import type { Logger } from "pino";
import type { Catalog } from "../../games/game";
import { gameOf } from "../../rooms/fold";
import { matchEndedBy } from "../../rooms/record";
import { saveMatch } from "../records/save";
import type { Pending, RoomStore } from "../storage/contract";
import { isStorageFailure } from "../storage/failure";
import type { Database } from "../storage/sql/database";

const BATCH = 50;

export type RecorderParts = { store: RoomStore; database: Database; catalog: Catalog; log: Logger };

/** Moves finished matches from the pending set to the database. Any instance may, at any time. */
export async function recordPending(parts: RecorderParts): Promise<void> {
  for (let settled = BATCH; settled === BATCH;) {
    settled = 0;
    for (const pending of await parts.store.pending(BATCH)) {
      try {
        if (await record(parts, pending)) settled++;
      } catch (error) {
        if (isStorageFailure(error)) throw error;
        // One damaged log must not hold up the others.
        parts.log.error({ err: error }, "A finished match cannot be replayed");
      }
    }
  }
}

async function record(
  { store, database, catalog }: RecorderParts,
  pending: Pending,
): Promise<boolean> {
  const log = await store.read(pending.code, 1);
  const replicaIsBehind = log.length > 0 && log.length < pending.number;
  if (replicaIsBehind) return false;

  const match = log.length > 0 ? matchEndedBy(catalog, log.slice(0, pending.number)) : null;
  if (match) {
    const people = match.players.flatMap((player) =>
      player.kind === "computer" ? [] : [player.id],
    );
    const members = await store.members(pending.code, people);
    const game = gameOf(catalog, log[0]);
    await saveMatch(database, { game, record: match, members, uploaded: false });
  }
  await store.settle(pending);
  return true;
}
