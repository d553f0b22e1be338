import { join } from "node:path";
import pg from "pg";
import { expect, onTestFinished, test } from "vitest";
import { startRedis } from "@/bench/rooms/programs";
import { backup, restore } from "@/bin/site";
import {
  AWKWARD,
  dump,
  execute,
  expectPeople,
  expectRooms,
  populate,
  run,
  scratch,
  serving,
} from "../backup/sites";
import { resigned } from "../support/sites";
import { deployment } from "./deployment";

const postgres = deployment("postgres");
let databases = 0;

async function newDatabase() {
  const name = `site_${++databases}`;
  await execute(postgres.storage(), `create database ${name}`);
  return { POSTGRES_URL: postgres.env.POSTGRES_URL.replace(/postgres$/, name) };
}

async function withRedis(env) {
  const redis = await startRedis();
  onTestFinished(redis.remove);
  return { ...env, REDIS_URL: redis.url };
}

async function move(from, to, ...flags) {
  const file = join(scratch(), "site.backup");
  return `${await run(backup, from, file)}\n${await run(restore, to, file, ...flags)}`;
}

/** A match that has ended, and that no job has recorded. */
async function pendingMatch(site, storage) {
  const [winner, loser] = [await site.guest("Ana"), await site.guest("Bea")];
  await resigned(winner, loser);
  expect(await storage.live.rooms.pending(5)).toHaveLength(1);
  return winner;
}

test("a site moves from PostgreSQL to embedded storage and back, exactly", async () => {
  const [first, last] = [await newDatabase(), await newDatabase()];
  const embedded = { DATA_DIR: join(scratch(), "new") };
  const { people, tables } = await serving(first, async (site, storage) => {
    const people = await populate(site);
    for (const statement of AWKWARD) await execute(storage, statement);
    const tables = await dump(storage);
    await execute(storage, `alter database site_${databases - 1} set extra_float_digits = 0`);
    return { people, tables };
  });
  await move(first, embedded);
  await move(embedded, last);
  for (const env of [embedded, last]) {
    await serving(env, async (site, storage) => {
      expect(await dump(storage)).toEqual(tables);
      await expectPeople(site, people);
      await expectRooms(site, people);
    });
  }
});

test("what is written while a backup runs is wholly left out of it", async () => {
  const [from, to] = [await newDatabase(), await newDatabase()];
  const tables = await serving(from, (site, storage) => site.battle().then(() => dump(storage)));
  const [writer, watcher] = [1, 2].map(() => new pg.Client(from.POSTGRES_URL));
  for (const client of [writer, watcher]) await client.connect();
  await writer.query("begin; lock table sessions");
  const moved = move(from, to);
  const waiting = async () =>
    (await watcher.query("select from pg_locks where not granted")).rowCount;
  await expect.poll(waiting, { timeout: 60_000 }).toBe(1);
  await writer.query("delete from rooms; commit");
  await Promise.all([moved, writer.end(), watcher.end()]);
  expect(await serving(to, (_, storage) => dump(storage))).toEqual(tables);
});

test("from Redis, a pending match and the signing secret are saved", async () => {
  const [from, to] = [await withRedis(await newDatabase()), await newDatabase()];
  const winner = await serving(from, async (site, storage) => {
    await storage.live.keepSecret("made while the database was down");
    return pendingMatch(site, storage);
  });
  expect(await move(from, to)).toContain("Rooms in play are in Redis, and are not in the file.");
  const stats = await serving(to, (site) => winner.on(site).call("me/stats"));
  expect(stats.games.y).toMatchObject({ played: 1, won: 1 });
});

test("to Redis, a pending match is recorded, and the file's secret takes over", async () => {
  const [from, to] = [await newDatabase(), await withRedis(await newDatabase())];
  const winner = await serving(from, pendingMatch);
  await serving(to, (site) => site.guest("Early"));
  expect(await move(from, to)).toContain("those in the file cannot be played on");
  const stats = await serving(to, (site) => winner.on(site).call("me/stats"));
  expect(stats.games.y).toMatchObject({ played: 1, won: 1 });
});

test("a database with no site, a newer release's, and one that is missing are refused", async () => {
  const [env, file] = [await newDatabase(), join(scratch(), "file")];
  await expect(run(backup, env, file)).rejects.toThrow("There is no site in PostgreSQL");
  await serving(env, (_, storage) =>
    execute(storage, "insert into drizzle.__drizzle_migrations values (99, 'later', 9e12)"),
  );
  await expect(run(backup, env, file)).rejects.toThrow("A newer release");
  const missing = { POSTGRES_URL: `${env.POSTGRES_URL.replace("@", ":hunter2@")}_gone` };
  await expect(run(backup, missing, file)).rejects.toThrow(/^Cannot connect(?!.*hunter2).*exist/);
});
