import { execFileSync, spawn, type ChildProcess, type SpawnOptions } from "node:child_process";
import { randomInt } from "node:crypto";
import { once } from "node:events";
import { chownSync, existsSync, readdirSync } from "node:fs";
import { createServer } from "node:net";
import { delimiter, join } from "node:path";
import { scratchFolder, type Scratch } from "./scratch";

/** Debian keeps PostgreSQL's programs off the PATH. */
const DEBIAN_POSTGRES = "/usr/lib/postgresql";

export function locate(program: string): string {
  const versions = existsSync(DEBIAN_POSTGRES) ? readdirSync(DEBIAN_POSTGRES) : [];
  const found = [
    ...(process.env.PATH ?? "").split(delimiter),
    ...versions
      .sort((a, b) => Number(b) - Number(a))
      .map((version) => join(DEBIAN_POSTGRES, version, "bin")),
  ]
    .map((folder) => join(folder, program))
    .find(existsSync);
  if (!found) throw new Error(`This needs ${program}. Install it, and put it on the PATH.`);
  return found;
}

/** A free port below the ephemeral range, so that nothing takes it while its server is down. */
export async function freePort(): Promise<number> {
  const port = randomInt(10_000, 32_000);
  const server = createServer().listen(port, "127.0.0.1");
  try {
    await once(server, "listening");
  } catch (error) {
    if (error instanceof Error && "code" in error && error.code === "EADDRINUSE") return freePort();
    throw error;
  }
  await once(server.close(), "close");
  return port;
}

/** A server of our own, which can be stopped and started again on its port and files. */
type Service = {
  url: string;
  start(): Promise<void>;
  stop(signal?: NodeJS.Signals): Promise<void>;
  /** Suspends the process, but not its children. Connections stay open and get no answer. */
  freeze(): void;
  thaw(): void;
  remove(): Promise<void>;
};

type Plan = {
  url: string;
  command: [program: string, ...args: string[]];
  options?: Pick<SpawnOptions, "env" | "uid" | "gid">;
  /** What it prints once it serves. */
  ready: string;
  folder: Scratch;
};

export async function service({ url, command, options, ready, folder }: Plan): Promise<Service> {
  const [program, ...args] = command;
  let child: ChildProcess | null = null;

  async function start(): Promise<void> {
    const started = (child = spawn(program, args, { cwd: folder.path, ...options }));
    let output = "";
    await new Promise<void>((resolve, reject) => {
      for (const stream of [started.stdout, started.stderr]) {
        stream.on("data", (chunk) => (output += chunk).includes(ready) && resolve());
      }
      started.on("exit", () => reject(new Error(`${program} stopped:\n${output}`)));
    });
  }

  const freeze = (): void => void child?.kill("SIGSTOP");
  const thaw = (): void => void child?.kill("SIGCONT");

  async function stop(signal: NodeJS.Signals = "SIGINT"): Promise<void> {
    thaw();
    if (child?.kill(signal)) await once(child, "exit");
    child = null;
  }

  await start();
  return { url, start, stop, freeze, thaw, remove: () => stop().finally(folder.remove) };
}

export async function startRedis(settings = ["--appendonly", "yes"]): Promise<Service> {
  const port = String(await freePort());
  return service({
    url: `redis://127.0.0.1:${port}`,
    command: [locate("redis-server"), "--bind", "127.0.0.1", "--port", port, ...settings],
    ready: "Ready to accept connections",
    folder: scratchFolder(),
  });
}

export async function startPostgres(): Promise<Service> {
  const folder = scratchFolder();
  // PostgreSQL refuses to run as root.
  const owner = process.getuid?.() === 0 ? { uid: 65534, gid: 65534 } : null;
  if (owner) chownSync(folder.path, owner.uid, owner.gid);
  const options = { cwd: folder.path, env: { ...process.env, LC_ALL: "C" }, ...owner };
  const cluster = ["-D", ".", "-U", "test", "-A", "trust", "-E", "UTF8", "--no-sync"];
  execFileSync(locate("initdb"), cluster, options);

  const port = String(await freePort());
  return service({
    url: `postgres://test@127.0.0.1:${port}/postgres`,
    command: [locate("postgres"), "-D", ".", "-h", "127.0.0.1", "-p", port, "-k", "", "-F"],
    ready: "ready to accept connections",
    options,
    folder,
  });
}
