import { desc, eq, sql } from "drizzle-orm";
import type { OwnPack, PackResultsReply } from "../../api/packs";
import type { MatchRecord } from "../../rooms/record";
import { recordsOf } from "../records/history";
import type { Drizzle } from "../storage/sql/database";
import { matches, packs, packTallies } from "../storage/sql/schema";
import { fingerprintOf, questionsOf, readKey } from "./revisions";

const MATCHES_SHOWN = 20;

/** Counts a finished match's answers, within the transaction that records it. */
export async function tallyAnswers(db: Drizzle, { rules, answers }: MatchRecord): Promise<void> {
  const packId = rules.pack;
  if (packId === undefined || answers.length === 0) return;
  const [pack] = await db
    .select({ id: packs.id })
    .from(packs)
    .where(eq(packs.id, packId))
    .for("share");
  if (!pack) return;
  const tallies = new Map<string, typeof packTallies.$inferInsert>();
  for (const answer of answers) {
    const question = readKey(answer.question.keys[0] ?? "").fingerprint;
    const tally = tallies.get(question) ?? { packId, question, asked: 0, missed: 0 };
    tally.asked++;
    if (!answer.correct) tally.missed++;
    tallies.set(question, tally);
  }
  await db
    .insert(packTallies)
    .values([...tallies.values()])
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
    .flatMap((question, index) => {
      const tally = tallies.get(fingerprintOf(question));
      return tally ? [{ index, ...tally }] : [];
    })
    .sort((a, b) => b.missed - a.missed || a.asked - b.asked);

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
