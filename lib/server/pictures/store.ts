import { and, eq, inArray, isNotNull, lt, notExists, or, sql, type SQL } from "drizzle-orm";
import type { StoredPicture } from "../../api/pictures";
import type { Instant } from "../../games/game";
import { refuse } from "../../games/result";
import { PICTURE_LIMITS, PICTURES_PATH } from "../../questions/packs/pictures";
import type { PlayerId } from "../../rooms/events";
import type { DatabaseCall } from "../accounts/access";
import type { Answer, Failure, PlayerCall } from "../http/endpoint";
import { withPacksLocked } from "../packs/lock";
import { withStorageQuota } from "../storage-quota";
import type { Drizzle } from "../storage/sql/database";
import { packRevisions, packs, pictures } from "../storage/sql/schema";
import { DAY_MS } from "../time";
import { isUuid } from "../uuid";

const { id, ownerId, digest, type, bytes, data, isDraft, usedAt } = pictures;

type Row = typeof pictures.$inferSelect;
export type PictureFile = Pick<Row, "type" | "data">;
/** A picture in a request. `source` is its bytes, or the id of the stored picture that has them. */
export type Given = Pick<Row, "type" | "bytes" | "digest"> & { source: Row["data"] | string };
/** The same with its id as the caller's own. It is new if the caller has no such picture yet. */
export type Adopted = Given & { id: string; isNew: boolean };

/** The ids in those addresses. Text that could be no picture's address is passed over. */
export function idsIn(urls: readonly string[]): string[] {
  return [...new Set(urls)].map((url) => url.slice(PICTURES_PATH.length)).filter(isUuid);
}

/** Those of the pictures that exist, whoever owns them, by address. */
export async function findPictures(db: Drizzle, ids: string[]): Promise<Map<string, Given>> {
  const rows = await db
    .select({ type, bytes, digest, source: id })
    .from(pictures)
    .where(inArray(id, ids));
  return new Map(rows.map((row) => [PICTURES_PATH + row.source, row]));
}

export async function idsByDigest(
  db: Drizzle,
  owner: PlayerId,
  digests: string[],
): Promise<Map<string, string>> {
  const isWanted = and(eq(ownerId, owner), inArray(digest, digests));
  const rows = await db.select({ digest, id }).from(pictures).where(isWanted).orderBy(id);
  return new Map(rows.map((row) => [row.digest, row.id]));
}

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

function sizeOf(some: Pick<Row, "bytes">[]): number {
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
function inQuotaOf(db: Drizzle, owner: PlayerId): Promise<Pick<Row, "id" | "bytes">[]> {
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

export async function readPicture(db: Drizzle, key: string): Promise<PictureFile | undefined> {
  return (await db.select({ type, data }).from(pictures).where(eq(id, key)))[0];
}

export function picturesOf(db: Drizzle, owner: PlayerId): Promise<StoredPicture[]> {
  return db
    .select({ url: sql<string>`${PICTURES_PATH} || ${id}`, type, bytes })
    .from(pictures)
    .where(eq(ownerId, owner))
    .orderBy(usedAt, id);
}

/** Moves a guest's pictures to an account, and returns whether there were any. */
export async function movePictures(db: Drizzle, from: PlayerId, to: PlayerId): Promise<boolean> {
  const moved = db.update(pictures).set({ ownerId: to }).where(eq(ownerId, from));
  return (await moved.returning({ id })).length > 0;
}

export async function erasePictures(db: Drizzle, owner: PlayerId): Promise<void> {
  await db.delete(pictures).where(eq(ownerId, owner));
}

/** Deletes a picture and every copy of it, and perhaps all of its owner's. Returns how many went. */
export async function takeDown(db: Drizzle, key: string, ownersToo: boolean): Promise<number> {
  const [found] = await db.select({ ownerId, digest }).from(pictures).where(eq(id, key));
  if (!found) return 0;
  const which = or(eq(digest, found.digest), ownersToo ? eq(ownerId, found.ownerId) : undefined);
  return (await db.delete(pictures).where(which).returning({ id })).length;
}

/**
 * Deletes the pictures that no revision has had for some days. Call it before `sweepRevisions`,
 * so that those days begin when a picture's last revision goes.
 */
export async function sweepPictures(db: Drizzle, now: Instant): Promise<void> {
  const uses = db
    .select({
      pictureId: sql`unnest(${packRevisions.pictures})`.as("picture_id"),
      retiredAt: packRevisions.retiredAt,
    })
    .from(packRevisions)
    .as("uses");
  const retired = db.select({ id: uses.pictureId }).from(uses).where(isNotNull(uses.retiredAt));
  await db.update(pictures).set({ usedAt: now }).where(inArray(id, retired));
  const isUnused = notExists(db.select().from(uses).where(eq(uses.pictureId, id)));
  await db
    .delete(pictures)
    .where(and(lt(usedAt, now - PICTURE_LIMITS.unusedDays * DAY_MS), isUnused));
}
