import { createHash } from "node:crypto";
import { desc, eq, inArray } from "drizzle-orm";
import type { Instant } from "../../games/game";
import { dealtQuestion, type DealtQuestion } from "../../games/questions/kinds";
import type { PlayerId } from "../../rooms/events";
import type { Drizzle } from "../storage/sql/database";
import { questionReports, withdrawals } from "../storage/sql/schema";

type Row = typeof questionReports.$inferSelect;

export type Report = Pick<Row, "reason" | "note" | "at">;
export type Reported = { id: string; question: DealtQuestion; reports: Report[] };

/** A player's second report of a question replaces their first. */
export async function fileReport(
  db: Drizzle,
  playerId: PlayerId,
  question: DealtQuestion,
  report: Report,
): Promise<void> {
  const hash = createHash("sha256").update(JSON.stringify(question.keys.toSorted()));
  const questionId = hash.digest("hex").slice(0, 10);
  await db
    .insert(questionReports)
    .values({ ...report, questionId, playerId, question: JSON.stringify(question) })
    .onConflictDoUpdate({
      target: [questionReports.questionId, questionReports.playerId],
      set: report,
    });
}

/** The reported questions, the most reported first, each with its newest report first. */
export async function reportedQuestions(db: Drizzle): Promise<Reported[]> {
  const found = new Map<string, Reported>();
  const rows = await db.select().from(questionReports).orderBy(desc(questionReports.at));
  for (const { questionId: id, question, reason, note, at } of rows) {
    if (!found.has(id)) {
      found.set(id, { id, question: dealtQuestion.parse(JSON.parse(question)), reports: [] });
    }
    found.get(id)?.reports.push({ reason, note, at });
  }
  return [...found.values()].sort((a, b) => b.reports.length - a.reports.length);
}

/** Deletes a question's reports, and returns whether there were any. */
export async function dismissReports(db: Drizzle, id: string): Promise<boolean> {
  const gone = await db
    .delete(questionReports)
    .where(eq(questionReports.questionId, id))
    .returning();
  return gone.length > 0;
}

export async function eraseReportsBy(db: Drizzle, players: PlayerId[]): Promise<void> {
  await db.delete(questionReports).where(inArray(questionReports.playerId, players));
}

export async function withdrawnKeys(db: Drizzle): Promise<Set<string>> {
  const rows = await db.select().from(withdrawals);
  return new Set(rows.map(({ key }) => key));
}

export async function withdraw(db: Drizzle, keys: string[], at: Instant): Promise<void> {
  await db
    .insert(withdrawals)
    .values(keys.map((key) => ({ key, at })))
    .onConflictDoNothing();
}

/** Undoes `withdraw`, and returns the keys that had been withdrawn. */
export async function restore(db: Drizzle, keys: string[]): Promise<string[]> {
  const rows = await db.delete(withdrawals).where(inArray(withdrawals.key, keys)).returning();
  return rows.map(({ key }) => key);
}
