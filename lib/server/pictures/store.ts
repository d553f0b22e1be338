import { and, eq, inArray, isNotNull, lt, notExists, or, sql } from "drizzle-orm";
import type { StoredPicture } from "../../api/pictures";
import type { Instant } from "../../games/game";
import { PICTURE_LIMITS, PICTURES_PATH } from "../../questions/packs/pictures";
import type { PlayerId } from "../../rooms/events";
import type { Drizzle } from "../storage/sql/database";
import { packRevisions, pictures } from "../storage/sql/schema";
import { DAY_MS } from "../time";
import { isUuid } from "../uuid";

const { id, ownerId, digest, type, bytes, data, usedAt } = pictures;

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
