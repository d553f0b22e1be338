import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { drizzle } from "drizzle-orm/pglite";
import { migrate } from "drizzle-orm/pglite/migrator";
import { expect, onTestFinished, test } from "vitest";
import { scratchFolder } from "@/bench/rooms/scratch";
import { signGuest } from "@/lib/server/identity/tokens";
import { Site } from "../support/site";
import { emptyCluster, storageFor } from "../support/storage";

const AUTH_SECRET = "a secret for this test";

/** A data folder as the migrations before accounts left it, with one recorded match. */
async function folderBeforeAccounts(path) {
  const migrationsFolder = join(path, "migrations");
  const journalFile = join(migrationsFolder, "meta", "_journal.json");
  cpSync("drizzle", migrationsFolder, { recursive: true });
  const journal = JSON.parse(readFileSync(journalFile, "utf8"));
  writeFileSync(journalFile, JSON.stringify({ ...journal, entries: journal.entries.slice(0, 2) }));

  const client = await emptyCluster(path);
  await migrate(drizzle({ client }), { migrationsFolder });
  const { log } = JSON.parse(readFileSync("tests/rooms/logs/survival-format-1.json", "utf8"));
  const { matchId, at } = log[1];
  await client.query(
    "insert into matches values ($1, 'survival', '{}', 'knockout', $2, $2, 1, $3)",
    [matchId, at, JSON.stringify(log.slice(1))],
  );
  await client.query(
    `insert into participants values ($1, 0, 'guest', 'ana', 'Ana', null, 'lost', '{"score": 150}')`,
    [matchId],
  );
  await client.close();
  return matchId;
}

test("matches recorded before accounts keep their figures, gain a history and a replay, and can be merged", async () => {
  const folder = scratchFolder();
  const matchId = await folderBeforeAccounts(folder.path);
  const storage = await storageFor({ DATA_DIR: folder.path });
  onTestFinished(() => storage.close().then(folder.remove));
  const site = new Site(storage, { env: { AUTH_SECRET } });
  const token = signGuest({ id: "ana", name: "Ana" }, AUTH_SECRET);

  expect((await site.request("/api/me/stats", { token })).games.survival).toMatchObject({
    played: 1,
    bestScore: 150,
  });
  expect((await site.request(`/api/matches/${matchId}/replay`)).frames.at(-1).phase).toBe(
    "finished",
  );
  const ana = await site.account("Ana", { token });
  expect((await ana.call("me/history?game=survival")).matches).toMatchObject([{ id: matchId }]);
  expect((await ana.call("leaderboards/survival")).mine.value).toBe(150);
});
