import { and, desc, eq, inArray, or, type SQL } from "drizzle-orm";
import type { OwnPack, PackContent, WholePack } from "../../api/packs";
import type { Instant } from "../../games/game";
import type { BasicKind } from "../../games/questions/dealing";
import { PACK_LIMITS } from "../../games/questions/pack-limits";
import { packKindOf } from "../../games/questions/kinds";
import { pictureUrlsIn } from "../../questions/packs/pictures";
import type { PlayerId } from "../../rooms/events";
import { withoutId } from "../../questions/packs/recognise";
import { idsIn } from "../pictures/store";
import { mapInSlices } from "../slices";
import type { Drizzle } from "../storage/sql/database";
import { packRevisions, packs } from "../storage/sql/schema";
import { isUuid } from "../uuid";
import { questionsOf, retire } from "./revisions";

const { id, link, name, revision, total, choice, number, bytes, savedAt, ownerId } = packs;
const COLUMNS = { id, link, name, revision, total, choice, number, bytes, savedAt };

/** A player's packs, the last edited first. */
export function packsOf(db: Drizzle, owner: PlayerId): Promise<OwnPack[]> {
  return db.select(COLUMNS).from(packs).where(eq(ownerId, owner)).orderBy(desc(savedAt), id);
}

export async function wholePacksOf(db: Drizzle, owner: PlayerId): Promise<WholePack[]> {
  const whole: WholePack[] = [];
  for (const pack of await packsOf(db, owner)) {
    whole.push({ pack, questions: (await questionsOf(db, pack.revision)).map(withoutId) });
  }
  return whole;
}

export function ownedPack(db: Drizzle, owner: PlayerId, key: string): Promise<OwnPack | undefined> {
  return packWhere(db, owned(owner, key));
}

/** Finds a pack by its link, or by its id for its owner alone, since a room's view shows the id. */
export function playablePack(
  db: Drizzle,
  player: PlayerId | undefined,
  key: string,
): Promise<OwnPack | undefined> {
  const linked = /^[\w-]+$/.test(key) ? eq(link, key) : undefined;
  return packWhere(db, or(linked, player === undefined ? undefined : owned(player, key)));
}

type Saving = Pick<OwnPack, "id" | "link" | "revision" | "savedAt"> & { ownerId: PlayerId };

/** A pack's content as it is stored, with its questions as a JSON array. */
type Encoded = Pick<OwnPack, "name" | "total" | BasicKind | "bytes"> & {
  questions: string;
  pictures: string[];
};

/** This is apart from `savePack`, so that no transaction is kept open while it runs. */
export async function encodePack({ name, questions }: PackContent): Promise<Encoded> {
  const texts = await mapInSlices(questions, (question) => JSON.stringify(question));
  const text = `[${texts.join()}]`;
  const kinds = questions.map((question) => packKindOf(question).name);
  const count = (kind: BasicKind): number => kinds.filter((each) => each === kind).length;
  const counts = { total: kinds.length, choice: count("choice"), number: count("number") };
  const pictures = idsIn(pictureUrlsIn(questions));
  return { name, ...counts, bytes: Buffer.byteLength(text), questions: text, pictures };
}

/** Adds or replaces a pack, or returns null if it is over quota. Call it under the owner's lock. */
export async function savePack(
  db: Drizzle,
  { ownerId, ...saving }: Saving,
  { questions, pictures, ...content }: Encoded,
): Promise<OwnPack | null> {
  const pack = { ...saving, ...content };
  const existing = await packsOf(db, ownerId);
  const before = existing.find((each) => each.id === pack.id);
  const growth = pack.bytes - (before?.bytes ?? 0);
  const bytesAfter = existing.reduce((sum, each) => sum + each.bytes, growth);
  // Merging a guest can take an account over its quota, so only an edit that grows is refused.
  if (growth > 0 && bytesAfter > PACK_LIMITS.quotaBytes) return null;
  if (!before && existing.length >= PACK_LIMITS.packs) return null;

  if (before) await retire(db, [before.revision], pack.savedAt);
  await db
    .insert(packRevisions)
    .values({ id: pack.revision, packId: pack.id, questions, pictures, savedAt: pack.savedAt });
  await db
    .insert(packs)
    .values({ ...pack, ownerId })
    .onConflictDoUpdate({ target: id, set: pack });
  return pack;
}

export async function deletePacks(db: Drizzle, gone: OwnPack[], at: Instant): Promise<void> {
  const ids = gone.map((pack) => pack.id);
  // They are locked in the same order as in `addTallies`, so that the two cannot deadlock.
  const locked = db.select({ id }).from(packs).where(inArray(id, ids)).orderBy(id).for("update");
  const deleted = await db.delete(packs).where(inArray(id, locked)).returning({ revision });
  const revisions = deleted.map((pack) => pack.revision);
  await retire(db, revisions, at);
}

/** Moves a guest's packs to an account, and returns whether there were any. */
export async function movePacks(db: Drizzle, from: PlayerId, to: PlayerId): Promise<boolean> {
  const moved = await db
    .update(packs)
    .set({ ownerId: to })
    .where(eq(ownerId, from))
    .returning({ id });
  return moved.length > 0;
}

function owned(owner: PlayerId, key: string): SQL | undefined {
  return isUuid(key) ? and(eq(id, key), eq(ownerId, owner)) : undefined;
}

async function packWhere(db: Drizzle, condition: SQL | undefined): Promise<OwnPack | undefined> {
  return condition && (await db.select(COLUMNS).from(packs).where(condition))[0];
}
