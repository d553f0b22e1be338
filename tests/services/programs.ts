import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { chownSync, existsSync, readdirSync } from "node:fs";
import { createServer } from "node:net";
import { delimiter, join } from "node:path";
import { scratchFolder } from "../support/scratch";

/** Debian keeps PostgreSQL's programs off the PATH. */
const DEBIAN_POSTGRES = "/usr/lib/postgresql";

function locate(program) {
  const versions = existsSync(DEBIAN_POSTGRES) ? readdirSync(DEBIAN_POSTGRES) : [];
  const found = [
    ...process.env.PATH.split(delimiter),
    ...versions.sort((a, b) => b - a).map((version) => join(DEBIAN_POSTGRES, version, "bin")),
  ]
    .map((folder) => join(folder, program))
    .find(existsSync);
  if (!found) throw new Error(`These tests need ${program}. Install it, and put it on the PATH.`);
  return found;
}

export async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** A server of these tests' own, which can be stopped and started again on its port and files. */
async function service({ url, command, options, ready, folder }) {
  let child = null;

  async function start() {
    child = spawn(command[0], command.slice(1), { cwd: folder.path, ...options });
    let output = "";
    await new Promise((resolve, reject) => {
      for (const stream of [child.stdout, child.stderr]) {
        stream.on("data", (chunk) => (output += chunk).includes(ready) && resolve());
      }
      child.on("exit", () => reject(new Error(`${command[0]} stopped:\n${output}`)));
    });
  }

  async function stop() {
    if (child?.kill("SIGINT")) await once(child, "exit");
    child = null;
  }

  await start();
  return { url, start, stop, remove: () => stop().finally(folder.remove) };
}

export async function startRedis() {
  const port = String(await freePort());
  return service({
    url: `redis://127.0.0.1:${port}`,
    command: [locate("redis-server"), "--bind", "127.0.0.1", "--port", port, "--appendonly", "yes"],
    ready: "Ready to accept connections",
    folder: scratchFolder(),
  });
}

export async function startPostgres() {
  const folder = scratchFolder();
  const options = { cwd: folder.path, env: { ...process.env, LC_ALL: "C" } };
  // PostgreSQL refuses to run as root.
  if (process.getuid?.() === 0) {
    Object.assign(options, { uid: 65534, gid: 65534 });
    chownSync(folder.path, options.uid, options.gid);
  }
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
