import { eq } from "drizzle-orm";
import * as z from "zod";
import type { RedisConnection } from "../storage/redis/connection";
import { SECRET_KEY } from "../storage/redis/live";
import { SIGNING_SECRET, type Drizzle } from "../storage/sql/database";
import { secrets } from "../storage/sql/schema";

export async function storedSecret(db: Drizzle): Promise<string | undefined> {
  const [found] = await db
    .select({ value: secrets.value })
    .from(secrets)
    .where(eq(secrets.name, SIGNING_SECRET));
  return found?.value;
}

/** Redis has the last word, and differs if the database was down when the site first started. */
export async function copySecretFrom(redis: RedisConnection, db: Drizzle): Promise<void> {
  const value = z.nullable(z.string()).parse(await redis.run(["GET", SECRET_KEY]));
  if (value === null || value === (await storedSecret(db))) return;
  await db
    .insert(secrets)
    .values({ name: SIGNING_SECRET, value })
    .onConflictDoUpdate({ target: secrets.name, set: { value } });
}

/** The next server to start then takes the database's. */
export async function forgetSecretIn(redis: RedisConnection): Promise<void> {
  await redis.run(["DEL", SECRET_KEY]);
}
