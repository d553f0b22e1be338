import { sql } from "drizzle-orm";
import { describe, test } from "vitest";
import { ping, withLock } from "@/lib/server/storage/sql/database";
import { secrets } from "@/lib/server/storage/sql/schema";
import { linkTo } from "../faults/link";
import { storageFor } from "../support/storage";
import { deployment } from "./deployment";

const PATIENTLY = { timeout: 30_000 };
const FAILURE = { name: "StorageFailure" };
/** The size of a pool. */
const CONNECTIONS = 10;

const site = deployment("redis");

/** An instance that reaches one of its stores through a link. */
async function linked(setting, onTestFinished) {
  const link = await linkTo(site.env[setting]);
  const { live, database, close } = await storageFor({ ...site.env, [setting]: link.url });
  onTestFinished(() => link.remove().then(close));
  await Promise.all([live.ping(), ping(database)]);
  return { link, live, database };
}

describe.concurrent("when the network fails in silence", () => {
  test("transactions that cannot begin give their connections back", async (context) => {
    const { expect, onTestFinished } = context;
    const { link, database } = await linked("POSTGRES_URL", onTestFinished);
    const onEach = (run) => Promise.all(Array.from({ length: CONNECTIONS }, run));
    await onEach(() => ping(database));
    link.abandon();
    await onEach(() =>
      expect(withLock(database, "begin", async () => {})).rejects.toMatchObject(FAILURE),
    );
    await expect.poll(() => ping(database).then(() => "ready"), PATIENTLY).toBe("ready");
  });

  test("no later write joins a transaction that was given up", async (context) => {
    const { expect, onTestFinished } = context;
    const { link, database } = await linked("POSTGRES_URL", onTestFinished);
    const write = (db, name) => db.insert(secrets).values({ name, value: "" });
    const givenUp = withLock(database, "given up", async (db) => {
      link.cut();
      await write(db, "refused");
    });
    await expect(givenUp).rejects.toMatchObject(FAILURE);
    link.mend();
    await database.query((db) => write(db, "acknowledged"));
    const stored = await site.storage().database.query((db) => db.select().from(secrets));
    expect(stored.map(({ name }) => name)).toEqual(["acknowledged"]);
  });

  test("an instance that vanishes does not keep its lock from the others", async (context) => {
    const { expect, onTestFinished } = context;
    const { link, database } = await linked("POSTGRES_URL", onTestFinished);
    const holding = withLock(database, "held", async (db) => {
      link.abandon();
      await db.execute(sql`select 1`);
    });
    await expect(holding).rejects.toMatchObject(FAILURE);
    const other = () => withLock(site.storage().database, "held", async () => "taken");
    await expect.poll(other, PATIENTLY).toBe("taken");
  });

  test("a connection to Redis is replaced, and its subscribers are told", async (context) => {
    const { expect, onTestFinished } = context;
    const { link, live } = await linked("REDIS_URL", onTestFinished);
    let lost = false;
    const listener = { heard() {}, lost: () => (lost = true) };
    expect(await live.subscribe("ABCDE", listener)).not.toBeNull();
    link.abandon();
    await expect(live.ping()).rejects.toMatchObject(FAILURE);
    await expect.poll(() => live.ping().then(() => "ready"), PATIENTLY).toBe("ready");
    expect(lost).toBe(true);
    expect(await live.subscribe("ABCDE", listener)).not.toBeNull();
  });
});
