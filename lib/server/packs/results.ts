import { and, desc, eq, inArray, sql } from "drizzle-orm";
import type { OwnPack, PackResultsReply } from "../../api/packs";
import type { MatchRecord } from "../../rooms/record";
import { recordsOf } from "../records/history";
import { mapInSlices } from "../slices";
import type { Drizzle } from "../storage/sql/database";
import { matches, packs, packTallies } from "../storage/sql/schema";
import { questionsOf, readKey } from "./revisions";

const MATCHES_SHOWN = 20;

export type Tally = typeof packTallies.$inferSelect;

/** How often each of a pack's questions was asked and missed in one match. */
export async function talliesOf({ rules, answers }: MatchRecord): Promise<Tally[]> {
  const packId = rules.pack;
  if (!packId) return [];
  const tallies = new Map<string, Tally>();
  await mapInSlices(answers, ({ question: { keys }, correct }) => {
    const [key = ""] = keys;
    let tally = tallies.get(key);
    tally ??= { packId, question: readKey(key).questionId, asked: 0, missed: 0 };
    tally.asked++;
    if (!correct) tally.missed++;
    tallies.set(key, tally);
  });
  return [...tallies.values()];
}

/**
 * Adds finished matches' tallies, within the transaction that records them. Matches of different
 * players share these rows, so packs and tallies are each locked in a fixed order.
 */
export async function addTallies(db: Drizzle, added: readonly Tally[]): Promise<void> {
  if (added.length === 0) return;
  const existing = await db
    .select({ id: packs.id })
    .from(packs)
    .where(inArray(packs.id, [...new Set(added.map(({ packId }) => packId))]))
    .orderBy(packs.id)
    .for("key share");
  if (existing.length === 0) return;
  const tallies = new Map<string, Tally>();
  for (const tally of added.filter(({ packId }) => existing.some(({ id }) => id === packId))) {
    const key = `${tally.packId} ${tally.question}`;
    const { asked = 0, missed = 0 } = tallies.get(key) ?? {};
    tallies.set(key, { ...tally, asked: asked + tally.asked, missed: missed + tally.missed });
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

  // A lesson's players are its presenter's business, and the pack's maker may be someone else.
  const played = await db
    .select({ id: matches.id })
    .from(matches)
    .where(and(eq(matches.packId, pack.id), eq(matches.hasReport, false)))
    .orderBy(desc(matches.endedAt))
    .limit(MATCHES_SHOWN);
  const ids = played.map(({ id }) => id);
  const records = await recordsOf(db, ids);
  return { questions, matches: ids.flatMap((id) => records.get(id)?.summary ?? []) };
}
