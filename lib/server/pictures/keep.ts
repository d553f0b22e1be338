import { and, eq, inArray, sql, type SQL } from "drizzle-orm";
import { refuse } from "../../games/result";
import { PICTURE_LIMITS } from "../../questions/packs/pictures";
import type { PlayerId } from "../../rooms/events";
import type { DatabaseCall } from "../accounts/access";
import type { Answer, Failure, PlayerCall } from "../http/endpoint";
import { withPacksLocked } from "../packs/lock";
import { withStorageQuota } from "../storage-quota";
import type { Drizzle } from "../storage/sql/database";
import { packRevisions, packs, pictures } from "../storage/sql/schema";
import type { Adopted } from "./store";

const { id, ownerId, bytes, data, isDraft } = pictures;

/**
 * Runs `save` under the caller's lock, and keeps the pictures in the same transaction. So a request
 * that is refused, by either of the two, stores nothing.
 */
export function keepPictures<Output>(
  call: DatabaseCall & PlayerCall,
  adopted: Adopted[],
  where: "draft" | "pack",
  save: (db: Drizzle) => Promise<Answer<Output>>,
): Promise<Answer<Output>> {
  const owner = call.caller.id;
  const added = adopted.filter(({ isNew }) => isNew);
  const keep = (): Promise<Answer<Output>> =>
    withPacksLocked(call.database, owner, async (db) => {
      if (adopted.length === 0) return save(db);
      const answer = (await refusalOf(db, owner, adopted)) ?? (await save(db));
      if (!answer.ok) return answer;
      const state = { isDraft: where === "draft", usedAt: call.app.time.now() };
      for (const { source, isNew, ...picture } of added) {
        const file = typeof source === "string" ? copyOf(db, source) : source;
        const row = { ...picture, ...state, ownerId: owner, data: file };
        await db.insert(pictures).values(row).onConflictDoNothing();
      }
      const ids = adopted.map((picture) => picture.id);
      await db.update(pictures).set(state).where(inArray(id, ids));
      return answer;
    });
  return added.length === 0 ? keep() : withStorageQuota(call, "pictures", sizeOf(added), keep);
}

function copyOf(db: Drizzle, original: string): SQL {
  return sql`${db.select({ data }).from(pictures).where(eq(id, original))}`;
}

function sizeOf(some: { bytes: number }[]): number {
  return some.reduce((sum, each) => sum + each.bytes, 0);
}

/** Why the pictures cannot be kept, if they cannot. It locks those that it relies on against the sweep. */
async function refusalOf(
  db: Drizzle,
  owner: PlayerId,
  adopted: Adopted[],
): Promise<Failure | null> {
  const sources = adopted.map((each) => (each.isNew ? each.source : each.id));
  const needed = sources.filter((source) => typeof source === "string");
  const found = await db.select({ id }).from(pictures).where(inArray(id, needed)).for("key share");
  if (found.length < needed.length) return refuse("picture-not-found");

  const counted = await inQuotaOf(db, owner);
  const countedIds = new Set(counted.map((each) => each.id));
  const after = [...counted, ...adopted.filter((each) => !countedIds.has(each.id))];
  const fits = after.length <= PICTURE_LIMITS.kept && sizeOf(after) <= PICTURE_LIMITS.quotaBytes;
  // Merging a guest can take an account over its quota, so only a request that adds is refused.
  return fits || after.length === counted.length ? null : refuse("picture-quota");
}

/**
 * A player's quota counts the pictures in their packs, and those that they have yet to save in one.
 * So to take a picture out of a pack makes room at once, although it is deleted only later.
 */
function inQuotaOf(db: Drizzle, owner: PlayerId): Promise<{ id: string; bytes: number }[]> {
  const inPacks = db
    .select({ id: sql`unnest(${packRevisions.pictures})` })
    .from(packs)
    .innerJoin(packRevisions, eq(packRevisions.id, packs.revision))
    .where(eq(packs.ownerId, owner));
  const counts = sql`(${isDraft} or ${inArray(id, inPacks)})`;
  return db
    .select({ id, bytes })
    .from(pictures)
    .where(and(eq(ownerId, owner), counts));
}
