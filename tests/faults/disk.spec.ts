import { spawn } from "node:child_process";
import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "@playwright/test";
import { scratchFolder } from "../../bench/rooms/scratch";
import { startServer } from "../../bench/rooms/server";
import { SETTING_NAMES } from "../../lib/server/config";

const MEGABYTE = 2 ** 20;
const PATIENTLY = { timeout: 60_000 };
const ON_SMALL_DISK = ["--import", "./tests/faults/disk/small-disk.mjs", "scripts/start.mjs"];
const UNSET = Object.fromEntries(SETTING_NAMES.map((name) => [name, ""]));

let folder;
let server;

test.beforeEach(() => {
  test.setTimeout(300_000);
  folder = scratchFolder();
});

test.afterEach(async () => {
  await server?.stop("SIGKILL");
  folder.remove();
});

async function call(path, body?, token?) {
  const response = await fetch(`${server.url}/api/${path}`, {
    method: body ? "POST" : "GET",
    headers: token && { authorization: `Bearer ${token}` },
    body: JSON.stringify(body),
  });
  return { ...(await response.json()), http: response.status };
}

/** A megabyte or so that does not compress, which fills a log file sooner than moves would. */
function largePack() {
  const noise = (bytes) => randomBytes(bytes).toString("hex");
  const question = () => ({ text: noise(450), options: [noise(50), noise(50)], correct: [0] });
  return { name: "Filler", questions: Array.from({ length: 1000 }, question) };
}

test("a full disk is a 503 that says so, loses nothing, and mends itself", async () => {
  const [DATA_DIR, FREE_BYTES] = ["data", "free"].map((name) => join(folder.path, name));
  const start = () => startServer({ DATA_DIR, FREE_BYTES, RATE_LIMITS: "off" }, ON_SMALL_DISK);
  const setFree = (megabytes) => writeFileSync(FREE_BYTES, String(megabytes * MEGABYTE));
  const health = () => call("health");
  const refusal = `Sobremesa cannot start: The disk that holds ${DATA_DIR} is full.`;

  setFree(11);
  await expect(start()).rejects.toThrow(refusal);
  expect(readdirSync(DATA_DIR)).toEqual([]);
  setFree(100);
  server = await start();

  const { token } = await call("guest", { name: "Ana" });
  const rooms = [];
  async function openRoom() {
    const reply = await call("room/create", { game: "y" }, token);
    if (reply.http < 300) rooms.push(reply.code);
    return reply;
  }
  async function expectFull(reply) {
    expect(reply).toMatchObject({ http: 503, error: "storage-full" });
    expect(await health()).toMatchObject({
      http: 503,
      message: expect.stringMatching(/disk is full/),
    });
  }
  async function expectMended() {
    await expect.poll(async () => (await health()).status, PATIENTLY).toBe("ok");
    expect((await openRoom()).view).toBeDefined();
    for (const code of rooms) {
      expect((await call(`room/state?code=${code}`, undefined, token)).http).toBe(200);
    }
  }
  async function openRoomsUntilRefused() {
    for (;;) {
      const reply = await openRoom();
      if (reply.http >= 300) return reply;
    }
  }

  await test.step("a table cannot grow", async () => {
    setFree(0);
    await expectFull(await openRoomsUntilRefused());
    setFree(100);
    await expectMended();
  });

  await test.step("a stop and a start with no room at all", async () => {
    setFree(0);
    await expectFull(await openRoomsUntilRefused());
    expect(await server.stop("SIGTERM")).toBe(0);
    expect(server.output()).toContain("The disk is full");
    // Below zero, so that the files which a start deletes make no room either.
    setFree(-10);
    await expect(start()).rejects.toThrow(refusal);
  });

  await test.step("there is no room for the next log file", async () => {
    setFree(100);
    server = await start();
    let reply;
    do {
      setFree(11);
      await openRoom();
      reply = await call("packs", largePack(), token);
    } while (reply.http < 300);
    await expectFull(reply);
    await expectFull(await openRoom());
    setFree(100);
    await expectMended();
    expect(server.output()).toMatch(/Opening the database again.*pg_wal/);
  });
});

test("a first start that is killed leaves no draft of a database behind", async () => {
  const env = { ...process.env, ...UNSET, DATA_DIR: folder.path, HOST: "127.0.0.1", PORT: "0" };
  const starting = spawn(process.execPath, ["scripts/start.mjs"], { env, stdio: "ignore" });
  const drafts = () => readdirSync(folder.path).filter((name) => name.startsWith("postgres"));
  try {
    await expect.poll(drafts, { ...PATIENTLY, intervals: [20] }).not.toEqual([]);
  } finally {
    starting.kill("SIGKILL");
  }
  await once(starting, "exit");
  await expect.poll(drafts, PATIENTLY).toEqual([]);
});
