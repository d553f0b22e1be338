import { cpSync, existsSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync, gzipSync } from "node:zlib";
import { getTableConfig, PgTable } from "drizzle-orm/pg-core";
import { afterAll, expect, test } from "vitest";
import { scratchFolder } from "@/bench/rooms/scratch";
import { backup, removePicture, restore, signOut } from "@/bin/site";
import { readMigrations } from "@/lib/server/backup/migrations";
import { signGuest } from "@/lib/server/identity/tokens";
import * as schema from "@/lib/server/storage/sql/schema";
import { png } from "../support/pictures";
import { AWKWARD, copyOf, dump, execute, expectPeople, expectRooms } from "./sites";
import { populate, run, scratch, serving } from "./sites";

const folder = scratchFolder();
afterAll(folder.remove);
const blank = () => copyOf(process.env.BLANK_DATA_DIR);
const dumpOf = (env) => serving(env, (_, storage) => dump(storage));

let made;
/** One site and its backup, which the tests only copy and read. */
const original = () =>
  (made ??= (async () => {
    const env = { DATA_DIR: join(folder.path, "data") };
    const file = join(folder.path, "site.backup");
    cpSync(process.env.BLANK_DATA_DIR, env.DATA_DIR, { recursive: true });
    const kept = await serving(env, async (site, storage) => {
      const people = await populate(site);
      for (const statement of AWKWARD) await execute(storage, statement);
      return { people, tables: await dump(storage) };
    });
    return { ...kept, env, file, printed: await run(backup, env, file) };
  })());

test("a backup covers every table and column of the schema", () => {
  const columnsIn = (tables) =>
    tables.flatMap(({ name, columns }) => columns.map((each) => `${name}.${each.name}`)).sort();
  const tables = Object.values(schema).filter((each) => each instanceof PgTable);
  expect(columnsIn(readMigrations().at(-1).tables)).toEqual(columnsIn(tables.map(getTableConfig)));
});

test("a restored site has the same rows, and its people play on", async () => {
  const { file, people, tables, printed } = await original();
  expect(Object.keys(tables).filter((name) => tables[name].length === 0)).toEqual([]);
  expect(printed).toContain("2 accounts, 1 bot, 2 matches and 6 rooms");
  expect(statSync(file).mode & 0o777).toBe(0o600);
  expect(readdirSync(folder.path).sort()).toEqual(["data", "site.backup"]);

  const env = blank();
  // A visit gives the new site a secret of its own, which is no reason to refuse.
  await serving(env, (site) => site.guest("Early"));
  expect(await run(restore, env, file)).toMatch(/^Restored .* 6 rooms \(\d+ rows\)\.$/);
  await serving(env, async (site, storage) => {
    expect(await dump(storage)).toEqual(tables);
    await expectPeople(site, people);
    await expectRooms(site, people);
  });
});

test("a site is replaced only when asked, and only by a file that loads to its end", async () => {
  const { file, tables } = await original();
  const env = blank();
  const before = await serving(env, async (site, storage) => {
    await site.battle();
    await execute(storage, "create table neighbours as select 1 as number");
    return dump(storage);
  });
  await expect(run(restore, env, file)).rejects.toThrow(/already has a site.*--replace/);
  const altered = join(scratch(), "altered");
  const text = gunzipSync(readFileSync(file)).toString();
  writeFileSync(altered, gzipSync(text.replace("9007199254740993", "many")));
  await expect(run(restore, env, altered, "--replace")).rejects.toThrow(
    /failed: invalid input syntax for type bigint: "many"$/,
  );
  expect(await dumpOf(env)).toEqual(before);

  const printed = await run(restore, { ...env, AUTH_SECRET: "another" }, file, "--replace");
  expect(printed).toContain("AUTH_SECRET is not as it was");
  expect(await dumpOf(env)).toEqual({ ...tables, neighbours: ["(1)"] });
});

test("a bad file is refused before a data folder is made", async () => {
  const bytes = readFileSync((await original()).file);
  const [file, DATA_DIR] = ["cut", "data"].map((name) => join(scratch(), name));
  await expect(run(restore, { DATA_DIR }, file)).rejects.toThrow(/Cannot read .*ENOENT/);
  writeFileSync(file, bytes.subarray(0, -4));
  await expect(run(restore, { DATA_DIR }, file)).rejects.toThrow("damaged or cut short");
  expect(existsSync(DATA_DIR)).toBe(false);
});

test("a backup writes over a file only when asked, and leaves none when it fails", async () => {
  const { env } = await original();
  const out = scratch();
  const file = join(out, "old");
  writeFileSync(file, "precious", { mode: 0o644 });
  await expect(run(backup, env, file)).rejects.toThrow(/already exists.*--replace/);
  await expect(run(backup, blank(), file, "--replace")).rejects.toThrow("There is no site");
  await expect(run(backup, { DATA_DIR: join(out, "typo") }, join(out, "new"))).rejects.toThrow(
    "There is no site",
  );
  expect([readdirSync(out), readFileSync(file, "utf8")]).toEqual([["old"], "precious"]);
  await run(backup, { ...env, INIT_CWD: out }, "old", "--replace");
  expect(gunzipSync(readFileSync(file)).toString()).toContain("Robo");
  expect([readdirSync(out), statSync(file).mode & 0o777]).toEqual([["old"], 0o600]);
});

test("a folder that a server holds is not backed up", async () => {
  const { env } = await original();
  await serving(env, () =>
    expect(run(backup, env, join(scratch(), "file"))).rejects.toThrow("A running server holds"),
  );
});

test("a backup made before accounts existed is restored, and then migrated", async () => {
  const { log } = JSON.parse(readFileSync("tests/rooms/logs/survival-format-1.json", "utf8"));
  const [id, at] = [log[1].matchId, String(log[1].at)];
  const madeAt = "2026-12-01T00:00:00.000Z";
  const lines = [
    {
      sobremesa: "backup",
      format: 1,
      migration: "0001_figures",
      madeAt,
      signing: null,
      roomsInRedis: false,
    },
    { table: "counters", columns: ["key", "count", "resets_at"] },
    { table: "matches", columns: "id game rules reason started_at ended_at format log".split(" ") },
    [id, "survival", "{}", "knockout", at, at, "1", JSON.stringify(log.slice(1))],
    { table: "rooms", columns: ["code", "opened_at"] },
    { table: "secrets", columns: ["name", "value"] },
    ["signing", "an old secret"],
    {
      table: "participants",
      columns: "match_id seat kind player_id name level result figures".split(" "),
    },
    [id, "0", "guest", "ana", "Ana", null, "lost", '{"score": 150}'],
    { table: "room_events", columns: ["code", "number", "at", "event", "pending"] },
    { table: "room_members", columns: ["code", "player_id", "name", "joined_at", "seen_at"] },
    { rows: 3 },
  ];
  const [env, file] = [blank(), join(scratch(), "old")];
  writeFileSync(file, gzipSync(lines.map((line) => `${JSON.stringify(line)}\n`).join("")));
  const later = readMigrations().length - 2;
  expect(await run(restore, env, file)).toContain(`Applied ${later} later migrations.`);
  await serving(env, async (site) => {
    const token = signGuest({ id: "ana", name: "Ana" }, "an old secret");
    const { games } = await site.request("/api/me/stats", { token });
    expect(games.survival).toMatchObject({ played: 1, bestScore: 150 });
    expect((await site.request("/api/me/history", { token })).matches).toMatchObject([{ id }]);
  });
});

test("remove-picture deletes a picture and its copies, and its owner's others if asked", async () => {
  const env = blank();
  const urls = await serving(env, async (site) => {
    const [ana, bea] = [await site.guest(), await site.guest()];
    const uploads = [
      [ana, 1],
      [bea, 1],
      [ana, 2],
      [ana, 3],
      [bea, 4],
    ];
    const replies = uploads.map(([owner, colour]) => owner.call("pictures", png(colour)));
    return (await Promise.all(replies)).map(({ picture }) => picture.url);
  });
  expect(await run(removePicture, env, `https://example.com${urls[0]}`)).toBe(
    "Deleted 2 pictures.",
  );
  expect(await run(removePicture, env, urls[2], "--all")).toBe("Deleted 2 pictures.");
  await expect(run(removePicture, env, urls[1])).rejects.toThrow("no such picture");
  await expect(run(removePicture, env, "flag.png")).rejects.toThrow("address ends in");
  expect((await serving(env, (site) => site.request(urls[4]))).reply).toEqual(png(4));
});

test("sign-out ends one account's sessions, and its bots' tokens if asked", async () => {
  const { env: source, people } = await original();
  const { eva, leo, bot } = people;
  const env = copyOf(source.DATA_DIR);
  const statuses = () =>
    serving(env, (site) =>
      Promise.all([eva, leo, bot].map(async (each) => (await each.on(site).call("me")).status)),
    );
  await expect(run(signOut, env, "nobody@example.com")).rejects.toThrow("No account");
  expect(await run(signOut, env, ` ${eva.email.toUpperCase()}`)).toMatch(/1 session .*\nLeft 1/);
  expect(await statuses()).toEqual([401, 200, 200]);
  expect(await run(signOut, env, eva.email, "--bots")).toContain("Revoked 1 bot token.");
  expect(await statuses()).toEqual([401, 200, 401]);
});

test.each([[[]], [["a", "b"]], [["-"]], [["a", "--force"]], [["a", "--replace=no"]]])(
  "the arguments %j get the usage",
  async (args) => {
    const env = { DATA_DIR: join(scratch(), "data") };
    await expect(run(restore, env, ...args)).rejects.toThrow("Usage: sobremesa restore FILE");
  },
);
