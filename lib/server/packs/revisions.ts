import { and, desc, eq, gte, inArray, isNull, lt, lte, notExists, or, sql } from "drizzle-orm";
import type { Instant } from "../../games/game";
import { packQuestion } from "../../games/questions/kinds";
import { mapInSlices, nextSlice } from "../slices";
import { ROOM_KEPT_MS } from "../storage/contract";
import type { Drizzle } from "../storage/sql/database";
import { packRevisions, reports } from "../storage/sql/schema";
import { HOUR_MS } from "../time";
import { withStoredIds, type Identified } from "./identity";

/** Within this time, a match that has begun reads its revision, and one in play reads it again. */
export const READ_WITHIN_MS = HOUR_MS;

const { id, packId, questions, savedAt, retiredAt, dealtAt } = packRevisions;

/** The revision that was current at that time, or null if the pack had been deleted. */
export async function revisionAt(db: Drizzle, pack: string, at: Instant): Promise<string | null> {
  const [row] = await db
    .select({ id })
    .from(packRevisions)
    .where(and(eq(packId, pack), or(isNull(retiredAt), gte(retiredAt, at))))
    .orderBy(desc(lte(savedAt, at)), retiredAt)
    .limit(1);
  return row?.id ?? null;
}

/** A revision's questions as they are stored: a JSON array. */
export async function textOf(db: Drizzle, revision: string): Promise<string> {
  const [row] = await db.select({ questions }).from(packRevisions).where(eq(id, revision));
  return row?.questions ?? "[]";
}

/** Checking a large pack is slow, so call this outside any transaction. */
export async function questionsOf(db: Drizzle, revision: string): Promise<Identified[]> {
  const text = await textOf(db, revision);
  await nextSlice();
  const stored: unknown[] = JSON.parse(text);
  return withStoredIds(await mapInSlices(stored, (question) => packQuestion.parse(question)));
}

export async function markDealt(db: Drizzle, revision: string, at: Instant): Promise<void> {
  await db.update(packRevisions).set({ dealtAt: at }).where(eq(id, revision));
}

/** Marks revisions as replaced or deleted. `sweepRevisions` removes them later. */
export async function retire(db: Drizzle, revisions: string[], at: Instant): Promise<void> {
  await db.update(packRevisions).set({ retiredAt: at }).where(inArray(id, revisions));
}

/**
 * Deletes the retired revisions that no open room can still be dealing from. Homework is dealt at its
 * start, but its revision stays until it closes, because that is what keeps its pictures.
 */
export async function sweepRevisions(db: Drizzle, now: Instant): Promise<void> {
  const inPlay = db
    .select({ id: reports.matchId })
    .from(reports)
    .where(
      and(
        eq(reports.packId, packId),
        isNull(reports.endedAt),
        lte(reports.startedAt, retiredAt),
        gte(sql`${reports.startedAt} + ${READ_WITHIN_MS}`, savedAt),
      ),
    );
  const isUnused = and(lt(retiredAt, now - READ_WITHIN_MS), lt(dealtAt, now - ROOM_KEPT_MS));
  await db.delete(packRevisions).where(and(isUnused, notExists(inPlay)));
}

/** Gives a question a key that names its revision, so that a match keeps to its first revision. */
export function keyOf(revision: string, question: Identified, index: number): string {
  return `${revision}:${question.id}:${index}`;
}

export function readKey(key: string): { revision: string; questionId: string } {
  const [revision = "", questionId = ""] = key.split(":");
  return { revision, questionId };
}
