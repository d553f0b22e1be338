import { cpSync, mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Worker } from "node:worker_threads";
import { expect, onTestFinished, test, vi } from "vitest";
import { HUNG_AFTER_MS } from "@/lib/server/storage/embedded/thread";
import { STORAGE_TIMEOUT_MS } from "@/lib/server/storage/failure";
import { withLock } from "@/lib/server/storage/sql/database";
import { copyOf, execute, scratch } from "../backup/sites";
import { movesUpTo, play, storedMoves } from "../faults/disk/moves";
import { storageFor } from "../support/storage";

const PATIENTLY = { timeout: 60_000 };

async function blankStorage() {
  const storage = await storageFor(copyOf(process.env.BLANK_DATA_DIR));
  onTestFinished(storage.close);
  return storage;
}

test("a database that hangs fails its callers, and is ended and opened again with every move", async () => {
  vi.useFakeTimers({ toFake: ["setInterval", "clearInterval"] });
  onTestFinished(() => void vi.useRealTimers());
  const storage = await blankStorage();
  await play(storage.live, 1);

  const failures = [];
  const waiting = [
    storage.database.query((db) => db.execute("do $$ begin loop end loop; end $$")),
    play(storage.live, 2),
    withLock(storage.database, "behind", async () => {}),
  ].map((each) => each.catch((error) => failures.push(`${error.name}: ${error.message}`)));
  const pass = async (ms, until) => {
    await expect.poll(() => (vi.advanceTimersByTime(ms), until()), PATIENTLY).toBe(true);
  };
  await pass(STORAGE_TIMEOUT_MS, () => failures.length === waiting.length);
  expect(new Set(failures)).toEqual(
    new Set(["StorageFailure: embedded PostgreSQL failed: no answer in time"]),
  );

  const terminate = vi.spyOn(Worker.prototype, "terminate");
  onTestFinished(() => terminate.mockRestore());
  await pass(HUNG_AFTER_MS, () => terminate.mock.calls.length > 0);
  vi.useRealTimers();
  await expect.poll(() => storedMoves(storage.live), PATIENTLY).toEqual(movesUpTo(1));
  expect(await play(storage.live, 2)).toBe(true);
});

test("a fatal error in a transaction loses only that transaction", async () => {
  const storage = await blankStorage();
  await play(storage.live, 1);
  const fatal = withLock(storage.database, "fatal", async (db) => {
    await db.execute("delete from rooms");
    await db.execute("set exit_on_error = on");
    await db.execute("select 1 / 0");
  });
  await expect(fatal).rejects.toMatchObject({ name: "StorageFailure" });
  await expect.poll(() => storedMoves(storage.live), PATIENTLY).toEqual(movesUpTo(1));
});

test("a statement is one message to the thread, and one that fails does not disturb the next", async () => {
  const storage = await blankStorage();
  await expect(execute(storage, "select 1 / 0")).rejects.toThrow("22012");
  await play(storage.live, 1);
  const sent = vi.spyOn(Worker.prototype, "postMessage");
  onTestFinished(() => sent.mockRestore());
  for (const number of [2, 3, 4]) await play(storage.live, number);
  expect(sent).toHaveBeenCalledTimes(3);
});

test("closing waits for the writes that were asked for", async () => {
  const env = copyOf(process.env.BLANK_DATA_DIR);
  const storage = await storageFor(env);
  const played = Promise.all([1, 2, 3].map((number) => play(storage.live, number)));
  await storage.close();
  expect(await played).toEqual([true, true, true]);
  await expect(play(storage.live, 4)).rejects.toMatchObject({ name: "StorageFailure" });
});

test("a damaged database says what is wrong, and leaves the folder unlocked", async () => {
  const { DATA_DIR } = copyOf(process.env.BLANK_DATA_DIR);
  writeFileSync(join(DATA_DIR, "postgres", "PG_VERSION"), "12\n");
  await expect(storageFor({ DATA_DIR })).rejects.toThrow(
    `The database in ${DATA_DIR} cannot be opened: database files are incompatible with server`,
  );
  expect(readdirSync(DATA_DIR)).not.toContain("lock");
});

test("a start removes the drafts that interrupted first starts have left", async () => {
  const DATA_DIR = scratch();
  cpSync(process.env.BLANK_DATA_DIR, DATA_DIR, { recursive: true });
  mkdirSync(join(DATA_DIR, "postgres-new-4242", "base"), { recursive: true });
  await (await storageFor({ DATA_DIR })).close();
  expect(readdirSync(DATA_DIR).sort()).toEqual(["flushed", "postgres"]);
});
