import type { Logger } from "pino";
import type { Catalog, Instant } from "../../games/game";
import type { RoomEvent } from "../../rooms/events";
import { gameOf } from "../../rooms/fold";
import type { Match } from "../../rooms/match";
import { matchEndedBy, recordOf } from "../../rooms/record";
import type { Members } from "../../rooms/room";
import { BackgroundJob } from "../background-job";
import { saveMatches, type FinishedMatch } from "../records/save";
import type { Pending, RoomStore } from "../storage/contract";
import { isStorageFailure } from "../storage/failure";
import type { Database } from "../storage/sql/database";
import { MINUTE_MS, type Time } from "../time";

const BATCH = 50;
/** A transaction on the embedded database holds up every move, so it records only a few matches. */
const MATCHES_AT_ONCE = 5;
const CHECK_PENDING_EVERY_MS = MINUTE_MS;

export type RecorderParts = { store: RoomStore; database: Database; catalog: Catalog; log: Logger };

/** A match whose last event this instance has just stored. `log` holds the match's own events. */
export type EndedMatch = Pending & { match: Match; log: RoomEvent[]; members: Members };

/**
 * The job that records finished matches. An instance records those that it ended from its own
 * memory, so no log is read or folded again, and instances do not race for the same match. The
 * pending set is the safety net: it is checked once a minute, and after any failure.
 */
export class Recorder extends BackgroundJob {
  private readonly ended: EndedMatch[] = [];
  private checkPendingAt: Instant = 0;

  constructor(private readonly parts: RecorderParts & { time: Time }) {
    const run = (): Promise<void> => this.recordAll();
    const task = { name: "record finished matches", everyMs: CHECK_PENDING_EVERY_MS, run };
    super(task, parts.time, parts.log);
  }

  /** Null stands for a match whose last event may or may not have been stored. */
  add(ended: EndedMatch | null): void {
    if (!ended) return this.checkPending();
    this.ended.push(ended);
    this.makeDue();
  }

  /** Makes the job due, and has it look for matches that other instances have not recorded. */
  checkPending(): void {
    this.checkPendingAt = 0;
    this.makeDue();
  }

  private async recordAll(): Promise<void> {
    const { time } = this.parts;
    try {
      const waiting = this.ended.splice(0);
      while (waiting.length > 0) await recordEnded(this.parts, waiting.splice(0, MATCHES_AT_ONCE));
      if (time.now() >= this.checkPendingAt) {
        this.checkPendingAt = time.now() + CHECK_PENDING_EVERY_MS;
        await recordPending(this.parts);
      }
    } catch (error) {
      this.checkPendingAt = 0;
      throw error;
    }
    this.makeDue(this.checkPendingAt);
  }
}

async function recordEnded({ store, database }: RecorderParts, ended: EndedMatch[]): Promise<void> {
  const finished = ended.flatMap(({ match, log, members }): FinishedMatch[] => {
    const record = recordOf(match, log);
    return record ? [{ game: match.game, record, members, uploaded: false }] : [];
  });
  if (finished.length > 0) await saveMatches(database, finished);
  for (const { code, number } of ended) await store.settle({ code, number });
}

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
    await saveMatches(database, [{ game, record: match, members, uploaded: false }]);
  }
  await store.settle(pending);
  return true;
}
