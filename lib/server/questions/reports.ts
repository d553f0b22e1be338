import { createHash } from "node:crypto";
import { desc, eq, inArray } from "drizzle-orm";
import { dealtQuestion, type DealtQuestion } from "../../games/question";
import type { PlayerId } from "../../rooms/events";
import type { Drizzle } from "../storage/sql/database";
import { questionReports } from "../storage/sql/schema";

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

/** The most reported first, each with its newest report first. */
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

/** Says whether there were any. */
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
