import { spawn } from "node:child_process";
import { randomBytes } from "node:crypto";
import { once } from "node:events";
import fs from "node:fs";
import { dirname, join } from "node:path";
import { text } from "node:stream/consumers";
import type { Print } from "../../config";
import { errorCodeOf, isDiskFull } from "../failure";
import { flushFolder, flushTree } from "../flush.mjs";
import { lockDataDir } from "./lock";
import { DatabaseThread } from "./thread";

/** A new database takes 40 MB. One that has filled its disk needs room for two 16 MB log files. */
const NEEDED_MEGABYTES = 48;

const DRAFT_PREFIX = "postgres-new-";

/**
 * The script of the child process that creates a database in a draft folder. The child ends when
 * its input closes, as it does if the parent is killed. It then removes the draft, unless the
 * parent has renamed it.
 */
const CREATE_CLUSTER = `
  import { rmSync } from "node:fs";
  import { PGlite } from "@electric-sql/pglite";
  const draft = process.argv[1];
  const leave = () => process.exit();
  process.on("exit", () => rmSync(draft, { recursive: true, force: true }));
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(signal, leave);
  process.stdin.on("end", leave).resume();
  try {
    await (await PGlite.create(draft)).close();
    console.log("created");
  } catch (error) {
    console.error(error.message ?? "error " + error.errno);
    leave();
  }`;

/** A data folder that this process has locked, with its database running. */
type OpenFolder = {
  thread: DatabaseThread;
  /** Closes whichever thread is in `thread` by then, and unlocks the folder. */
  close(): Promise<void>;
};

export function clusterIn(dataDir: string): string {
  return join(/* turbopackIgnore: true */ dataDir, "postgres");
}

export function hasFreeSpace(dataDir: string): boolean {
  const { bavail, bsize, blocks } = fs.statfsSync(dataDir);
  // Some network file systems report no size at all.
  return blocks === 0 || bavail * bsize >= NEEDED_MEGABYTES * 2 ** 20;
}

export function diskFullIn(dataDir: string): Error {
  return new Error(
    `The disk that holds ${dataDir} is full. Make at least ${NEEDED_MEGABYTES} MB free there, and try again.`,
  );
}

/** Locks a data folder and starts its database, which it creates if need be. It does not migrate. */
export async function openFolder(dataDir: string, print: Print): Promise<OpenFolder> {
  const unlock = await createAndLock(dataDir);
  let thread: DatabaseThread | undefined;
  try {
    removeDrafts(dataDir);
    if (!fs.existsSync(clusterIn(dataDir))) {
      if (!hasFreeSpace(dataDir)) throw Object.assign(new Error("No room"), { code: "ENOSPC" });
      print(`Creating the database in ${dataDir}. This happens once.`);
      await createCluster(dataDir);
    }
    flushUnlessUnchanged(dataDir);
    thread = new DatabaseThread(clusterIn(dataDir));
    await thread.started;
  } catch (error) {
    await thread?.close();
    unlock();
    if (isDiskFull(error)) throw diskFullIn(dataDir);
    const reason = error instanceof Error ? error.message : error;
    throw new Error(`The database in ${dataDir} cannot be opened: ${reason}`);
  }

  let closing: Promise<void> | undefined;
  const folder: OpenFolder = { thread, close: () => (closing ??= close()) };
  async function close(): Promise<void> {
    const wasRunning = folder.thread.failure === null;
    await folder.thread.close();
    if (wasRunning) markFlushed(dataDir);
    unlock();
  }
  return folder;
}

async function createAndLock(dataDir: string): Promise<() => void> {
  try {
    const firstMade = fs.mkdirSync(dataDir, { recursive: true, mode: 0o700 });
    for (let made = dataDir; firstMade && made.length >= firstMade.length; made = dirname(made)) {
      flushFolder(dirname(made));
    }
    return await lockDataDir(dataDir);
  } catch (error) {
    const cause = errorCodeOf(error);
    if (cause === "ELOCKED") throw error;
    if (isDiskFull(error)) throw diskFullIn(dataDir);
    throw new Error(
      `DATA_DIR must be a folder that can be written to, and ${dataDir} is not (${cause}).`,
    );
  }
}

/** Removes what a first start leaves if it loses power, or is killed together with its child. */
function removeDrafts(dataDir: string): void {
  for (const name of fs.readdirSync(dataDir).filter((each) => each.startsWith(DRAFT_PREFIX))) {
    try {
      fs.rmSync(join(/* turbopackIgnore: true */ dataDir, name), { recursive: true, force: true });
    } catch {
      // The child of a killed server is still writing there, and will remove it by itself.
    }
  }
}

/**
 * Creating a cluster takes over 600 MB that a process never gives back, so a child does it. It
 * works under another name, so that an interrupted first start leaves no half-made database.
 */
async function createCluster(dataDir: string): Promise<void> {
  const name = DRAFT_PREFIX + randomBytes(4).toString("hex");
  const draft = join(/* turbopackIgnore: true */ dataDir, name);
  const flags = ["--liftoff-only", "--input-type=module"];
  const child = spawn(process.execPath, [...flags, "-e", CREATE_CLUSTER, draft]);
  const [ended, stderr] = [once(child, "close"), text(child.stderr)];
  child.stdin.on("error", () => undefined);
  try {
    const created = once(child.stdout, "data").then(() => true);
    if (!(await Promise.race([created, ended.then(() => false)]))) {
      throw new Error(`creating it failed (${(await stderr).trim() || child.signalCode})`);
    }
    flushTree(draft);
    fs.renameSync(draft, clusterIn(dataDir));
    markFlushed(dataDir);
  } finally {
    child.stdin.end();
    await ended;
    removeDrafts(dataDir);
  }
}

/**
 * PostgreSQL assumes that a database which was closed properly is all on the disk. That is not so
 * for a folder that was just copied, or closed by version 0.1.0, which never flushed. Flushing its
 * thousand files takes seconds on some disks, so the file `flushed` says when there is no need.
 */
function flushUnlessUnchanged(dataDir: string): void {
  const { path, stamp } = flushedMark(dataDir);
  if (!fs.existsSync(path) || fs.readFileSync(path, "utf8") !== stamp) {
    flushTree(clusterIn(dataDir));
  }
  flushFolder(dataDir);
}

function markFlushed(dataDir: string): void {
  try {
    const { path, stamp } = flushedMark(dataDir);
    fs.writeFileSync(path, stamp);
  } catch {
    // Without the mark, the next start only takes longer.
  }
}

/** The stamp comes from PostgreSQL's control file, which changes at every start and stop. */
function flushedMark(dataDir: string): { path: string; stamp: string } {
  const path = join(/* turbopackIgnore: true */ dataDir, "flushed");
  const control = join(/* turbopackIgnore: true */ clusterIn(dataDir), "global", "pg_control");
  const { ino, ctimeMs } = fs.statSync(control);
  return { path, stamp: `${ino} ${ctimeMs}` };
}
