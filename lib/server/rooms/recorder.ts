import type { Logger } from "pino";
import type { Catalog, Instant } from "../../games/game";
import { nextDue } from "../../rooms/due";
import type { RoomEvent } from "../../rooms/events";
import { foldLog, gameOf } from "../../rooms/fold";
import type { Match } from "../../rooms/match";
import { matchEndedBy, recordOf } from "../../rooms/record";
import { closesAt, type Members, type Room } from "../../rooms/room";
import { BackgroundJob } from "../background-job";
import { saveMatches, type FinishedMatch } from "../records/save";
import { ROOM_KEPT_MS, type Pending, type RoomStore } from "../storage/contract";
import { isStorageFailure } from "../storage/failure";
import type { Database } from "../storage/sql/database";
import { MINUTE_MS, type Time } from "../time";

const BATCH = 50;
/** A transaction on the embedded database holds up every move, so it records only a few matches. */
const MATCHES_AT_ONCE = 5;
const CHECK_PENDING_EVERY_MS = MINUTE_MS;

export type RecorderParts = {
  store: RoomStore;
  database: Database;
  catalog: Catalog;
  time: Time;
  log: Logger;
};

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

  constructor(private readonly parts: RecorderParts) {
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
  const finished = ended.flatMap(({ code, match, log, members }): FinishedMatch[] => {
    const record = recordOf(match, log);
    return record ? [{ game: match.game, record, members, code, uploaded: false }] : [];
  });
  if (finished.length > 0) await saveMatches(database, finished);
  for (const { code, number } of ended) await store.settle({ code, number });
}

/**
 * Moves finished matches from the pending set to the database. Any instance may, at any time.
 * Returns how many it had to leave there because their logs are damaged.
 */
export async function recordPending(parts: RecorderParts): Promise<number> {
  const tried = new Set<string>();
  const nameOf = ({ code, number }: Pending): string => `${code} ${number}`;
  let damaged = 0;
  for (;;) {
    const batch = await parts.store.pending(BATCH);
    const untried = batch.filter((pending) => !tried.has(nameOf(pending)));
    for (const pending of untried) {
      tried.add(nameOf(pending));
      await record(parts, pending).catch((error: unknown) => {
        if (isStorageFailure(error)) throw error;
        // One damaged log must not hold up the others.
        parts.log.error({ err: error }, "A finished match cannot be replayed");
        damaged++;
      });
    }
    if (batch.length < BATCH || untried.length === 0) return damaged;
  }
}

async function record(parts: RecorderParts, pending: Pending): Promise<void> {
  const { store, database, catalog, time } = parts;
  const log = await store.read(pending.code, 1);
  const isStored = log.length >= pending.number;
  // Redis gets an entry before its event, which may be on its way, or may never come.
  if (!isStored && log.length > 0 && mayGrow(foldLog(catalog, log), time.now())) return;

  const match = isStored ? matchEndedBy(catalog, log.slice(0, pending.number)) : null;
  if (match) {
    const people = match.players.flatMap((player) =>
      player.kind === "computer" ? [] : [player.id],
    );
    const members = await store.members(pending.code, people);
    const game = gameOf(catalog, log[0]);
    await saveMatches(database, [
      { game, record: match, members, code: pending.code, uploaded: false },
    ]);
  }
  await store.settle(pending);
}

/** Whether a room can still get an event. A clock that ran out before it closed can, at any time. */
function mayGrow(room: Room, now: Instant): boolean {
  const dueAt = nextDue(room, new Map())?.at ?? Infinity;
  return now < room.at + ROOM_KEPT_MS || dueAt <= closesAt(room);
}
