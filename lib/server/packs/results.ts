import { desc, eq, inArray, sql } from "drizzle-orm";
import type { OwnPack, PackResultsReply } from "../../api/packs";
import type { MatchRecord } from "../../rooms/record";
import { recordsOf } from "../records/history";
import type { Drizzle } from "../storage/sql/database";
import { matches, packs, packTallies } from "../storage/sql/schema";
import { questionsOf, readKey } from "./revisions";

const MATCHES_SHOWN = 20;

/**
 * Counts finished matches' answers, within the transaction that records them. Matches of different
 * players share these rows, so packs and tallies are each locked in a fixed order.
 */
export async function tallyAnswers(db: Drizzle, records: readonly MatchRecord[]): Promise<void> {
  const played = records.flatMap(({ rules, answers }) => (answers.length > 0 && rules.pack) || []);
  if (played.length === 0) return;
  const existing = await db
    .select({ id: packs.id })
    .from(packs)
    .where(inArray(packs.id, played))
    .orderBy(packs.id)
    .for("key share");
  if (existing.length === 0) return;
  const tallies = new Map<string, typeof packTallies.$inferInsert>();
  for (const { id: packId } of existing) {
    const ofPack = records.filter(({ rules }) => rules.pack === packId);
    for (const answer of ofPack.flatMap(({ answers }) => answers)) {
      const question = readKey(answer.question.keys[0] ?? "").questionId;
      const key = `${packId} ${question}`;
      const tally = tallies.get(key) ?? { packId, question, asked: 0, missed: 0 };
      tally.asked++;
      if (!answer.correct) tally.missed++;
      tallies.set(key, tally);
    }
  }
  await db
    .insert(packTallies)
    .values([...tallies].sort(([a], [b]) => (a < b ? -1 : 1)).map(([, tally]) => tally))
    .onConflictDoUpdate({
      target: [packTallies.packId, packTallies.question],
      set: {
        asked: sql`${packTallies.asked} + excluded.asked`,
        missed: sql`${packTallies.missed} + excluded.missed`,
      },
    });
}

export async function resultsOf(db: Drizzle, pack: OwnPack): Promise<PackResultsReply> {
  const rows = await db.select().from(packTallies).where(eq(packTallies.packId, pack.id));
  const tallies = new Map(rows.map(({ question, asked, missed }) => [question, { asked, missed }]));
  const questions = (await questionsOf(db, pack.revision))
    .flatMap(({ id }, index) => {
      const tally = tallies.get(id);
      return tally ? [{ index, ...tally }] : [];
    })
    .sort((a, b) => b.missed / b.asked - a.missed / a.asked || b.asked - a.asked);

  const played = await db
    .select({ id: matches.id })
    .from(matches)
    .where(eq(matches.packId, pack.id))
    .orderBy(desc(matches.endedAt))
    .limit(MATCHES_SHOWN);
  const ids = played.map(({ id }) => id);
  const records = await recordsOf(db, ids);
  return { questions, matches: ids.flatMap((id) => records.get(id)?.summary ?? []) };
}
