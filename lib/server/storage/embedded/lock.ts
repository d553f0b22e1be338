// Two processes on one data folder would both open the database, and lose rows.
//
// A process that wants the folder puts a claim in `lock/`, and then looks at the other claims there.
// It owns the folder if none of them is alive. Each claims before it looks, so of two that start
// together at least one sees the other, withdraws, and tries again a moment later.
//
// The kernel holds a claim for as long as its process exists, running or suspended. A kernel cannot
// answer for another machine that shares the folder, so an owner also touches its claim every second.
import { createHash, randomBytes, randomInt } from "node:crypto";
import { once } from "node:events";
import fs from "node:fs";
import { connect, createServer } from "node:net";
import { join, sep } from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import { errorCodeOf } from "../failure";

const TOUCH_EVERY_MS = 1000;
/** Where the kernel cannot be asked, an owner that has not touched its claim for this long is dead. */
const UNTOUCHED_MS = 5000;
/** How long to wait for the lock: long enough for a server that is stopping to finish. */
const WAIT_MS = 7000;

type Release = () => void;

/** A way to have the kernel hold a claim, which is a file called `name` in `folder`. */
type Holder = {
  /** The start of the name of each claim that this holder can ask the kernel about. */
  prefix: string;
  hold(folder: string, name: string): Promise<Release>;
  isHeld(folder: string, name: string): Promise<boolean>;
};

/** Locks the folder and returns its unlock. Fails with `ELOCKED` if another process keeps it. */
export async function lockDataDir(dataDir: string, waitMs = WAIT_MS): Promise<Release> {
  const folder = join(/* turbopackIgnore: true */ dataDir, "lock");
  const holders = process.platform === "linux" ? socketHolders() : [lockedFileHolder()];
  const isBeingTouched = touchWatcher();
  const deadline = performance.now() + waitMs;

  const pathOf = (name: string): string => join(/* turbopackIgnore: true */ folder, name);

  async function isAlive(name: string): Promise<boolean> {
    const holder = holders.find(({ prefix }) => name.startsWith(prefix));
    return holder ? holder.isHeld(folder, name) : isBeingTouched(pathOf(name));
  }

  /** Version 0.1.0 owns the data folder by making `lock/`, which it leaves empty and touches. */
  function isHeldByOldVersion(): boolean {
    if (fs.mkdirSync(folder, { recursive: true }) !== undefined) return false;
    if (fs.readdirSync(folder).length > 0) return false;
    return (
      isBeingTouched(folder) ||
      hasOpenFilesIn(join(/* turbopackIgnore: true */ dataDir, "postgres"))
    );
  }

  async function tryToLock(): Promise<Release | null> {
    if (isHeldByOldVersion()) return null;
    const { name, withdraw } = await claim(folder, holders);
    try {
      const others = fs.readdirSync(folder).filter((other) => other !== name);
      if (!(await Promise.all(others.map(isAlive))).includes(true)) {
        for (const dead of others) fs.rmSync(pathOf(dead), { force: true });
        // Another process may have removed this claim, in the instant before the kernel held it.
        fs.statSync(pathOf(name));
        return keepTouching(pathOf(name), dataDir, withdraw);
      }
    } catch (error) {
      withdraw();
      throw error;
    }
    withdraw();
    return null;
  }

  for (;;) {
    const unlock = await tryToLock().catch((error: unknown) => {
      // Another process removed `lock/` or this claim in the meantime.
      if (errorCodeOf(error) === "ENOENT") return null;
      throw error;
    });
    if (unlock) return unlock;
    if (performance.now() >= deadline) {
      const message = `Another process is using ${dataDir}. Stop it, or set another DATA_DIR.`;
      throw Object.assign(new Error(message), { code: "ELOCKED" });
    }
    await pause(randomInt(50, 400));
  }
}

/** Makes a claim with the first holder that the file system supports, or else as a plain file. */
async function claim(
  folder: string,
  [holder, ...fallbacks]: Holder[],
): Promise<{ name: string; withdraw: Release }> {
  const name = `${holder?.prefix ?? "plain-"}${randomBytes(6).toString("hex")}`;
  const path = join(/* turbopackIgnore: true */ folder, name);
  let release: Release | undefined;
  try {
    if (holder) release = await holder.hold(folder, name);
    else fs.writeFileSync(path, "");
  } catch (error) {
    // Without `lock/` every holder fails, which does not show that it is unsupported.
    fs.statSync(folder);
    if (!holder || errorCodeOf(error) === "ENOENT") throw error;
    fs.rmSync(path, { force: true });
    return claim(folder, fallbacks);
  }
  return {
    name,
    withdraw() {
      release?.();
      fs.rmSync(path, { force: true });
      // Remove the lock folder if it is empty. It stays if another process has a claim in it.
      orNull(() => fs.rmdirSync(folder));
    },
  };
}

function keepTouching(claim: string, dataDir: string, withdraw: Release): Release {
  const timer = setInterval(() => {
    try {
      fs.utimesSync(claim, new Date(), new Date());
    } catch (error) {
      if (errorCodeOf(error) !== "ENOENT") return;
      console.error(`The lock on ${dataDir} has been removed. Stopping, so that nothing is lost.`);
      process.exit(1);
    }
  }, TOUCH_EVERY_MS).unref();
  return () => {
    clearInterval(timer);
    withdraw();
  };
}

/**
 * Returns a test of whether a file was touched lately. A time in the future, left by a clock that
 * has since been set back, counts only while it keeps changing.
 */
function touchWatcher(): (path: string) => boolean {
  const firstSeen = new Map<string, number>();
  return (path) => {
    const touchedAt = fs.statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;
    const touch = `${path} ${touchedAt}`;
    const seenAt = firstSeen.get(touch) ?? Date.now();
    firstSeen.set(touch, seenAt);
    return Date.now() - Math.min(touchedAt, seenAt) < UNTOUCHED_MS;
  };
}

/** Finds a suspended server of version 0.1.0, which touches nothing. Only Linux has `/proc`. */
function hasOpenFilesIn(folder: string): boolean {
  const inside = orNull(() => fs.realpathSync(folder) + sep);
  const list = (path: string): string[] => orNull(() => fs.readdirSync(path)) ?? [];
  if (!inside) return false;
  return list("/proc").some((pid) =>
    list(`/proc/${pid}/fd`).some((fd) =>
      orNull(() => fs.readlinkSync(`/proc/${pid}/fd/${fd}`))?.startsWith(inside),
    ),
  );
}

/** On Linux a claim is a listening socket, which every container on the machine can reach. */
function socketHolders(): Holder[] {
  const boot = orNull(() => fs.readFileSync("/proc/sys/kernel/random/boot_id", "utf8"));
  const network = orNull(() => fs.readlinkSync("/proc/self/ns/net"));
  if (!boot) return [];
  const digest = (text: string): string =>
    createHash("sha256").update(text).digest("hex").slice(0, 12);

  const inFolder: Holder = {
    prefix: `socket-${digest(boot)}-`,
    async hold(folder, name) {
      const { address, close } = shortAddress(folder, name);
      const release = await listen(address).catch((error: unknown) => {
        close();
        throw error;
      });
      // Let a server that another user runs connect too. The data folder itself is private.
      orNull(() => fs.chmodSync(address, 0o666));
      return () => (release(), close());
    },
    async isHeld(folder, name) {
      const { address, close } = shortAddress(folder, name);
      return isListening(address).finally(close);
    },
  };
  // This holder is for a file system that cannot hold a socket, such as a memory stick's. An
  // address that begins with a zero byte is in no folder, and is known only within one network
  // namespace.
  const besideFile: Holder = {
    prefix: `file-${digest(boot + network)}-`,
    async hold(folder, name) {
      const release = await listen(`\0sobremesa-${name}`);
      try {
        fs.writeFileSync(join(/* turbopackIgnore: true */ folder, name), "");
        return release;
      } catch (error) {
        release();
        throw error;
      }
    },
    isHeld: (_, name) => isListening(`\0sobremesa-${name}`),
  };
  return [inFolder, besideFile];
}

/** A socket's address has room for 107 bytes, so it names the folder by an open descriptor. */
function shortAddress(folder: string, name: string): { address: string; close: Release } {
  const descriptor = fs.openSync(folder, "r");
  return { address: `/proc/self/fd/${descriptor}/${name}`, close: () => fs.closeSync(descriptor) };
}

async function listen(path: string): Promise<Release> {
  const server = createServer((socket) => socket.destroy()).unref();
  // Under a cluster manager such as PM2, the manager's process would otherwise hold the socket.
  await once(server.listen({ path, exclusive: true }), "listening");
  server.on("error", () => undefined);
  return () => void server.close();
}

/** Any other error means that the owner is alive: a suspended one's connection queue can fill up. */
async function isListening(path: string): Promise<boolean> {
  const socket = connect(path).on("error", () => undefined);
  try {
    await once(socket, "connect");
    return true;
  } catch (error) {
    return !["ECONNREFUSED", "ENOENT"].includes(errorCodeOf(error));
  } finally {
    socket.destroy();
  }
}

/** Windows, macOS and the BSDs can lock a file as they open it. Node has no names for the flags. */
function lockedFileHolder(): Holder {
  const UV_FS_O_EXLOCK = 0x1000_0000;
  const O_EXLOCK = 0x20;
  const { O_CREAT, O_NONBLOCK, O_RDWR } = fs.constants;
  const locking = O_RDWR | (process.platform === "win32" ? UV_FS_O_EXLOCK : O_EXLOCK | O_NONBLOCK);
  return {
    prefix: `${process.platform}-`,
    async hold(folder, name) {
      const path = join(/* turbopackIgnore: true */ folder, name);
      const descriptor = fs.openSync(path, locking | O_CREAT);
      return () => fs.closeSync(descriptor);
    },
    async isHeld(folder, name) {
      try {
        fs.closeSync(fs.openSync(join(/* turbopackIgnore: true */ folder, name), locking));
        return false;
      } catch (error) {
        return errorCodeOf(error) !== "ENOENT";
      }
    },
  };
}

function orNull<Value>(attempt: () => Value): Value | null {
  try {
    return attempt();
  } catch {
    return null;
  }
}
