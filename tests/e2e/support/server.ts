import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

/** Set empty, so that neither the shell nor a `.env` can point a test at real storage. */
const UNSET = [
  ...["POSTGRES_URL", "DATABASE_URL", "REDIS_URL", "KV_REST_API_URL", "KV_REST_API_TOKEN"],
  ...["UPSTASH_REDIS_REST_URL", "UPSTASH_REDIS_REST_TOKEN", "PUBLIC_URL", "LAN_URL", "VERCEL"],
  "SMTP_URL",
];

/** Runs what `npm start` runs, on a free loopback port and in a fresh data folder. */
export async function startServer(settings = {}) {
  const dataDir = mkdtempSync(join(tmpdir(), "sobremesa-e2e-"));
  const server = spawn(process.execPath, ["scripts/start.mjs"], {
    env: {
      ...process.env,
      ...Object.fromEntries(UNSET.map((name) => [name, ""])),
      ...{ HOST: "127.0.0.1", PORT: "0", DATA_DIR: dataDir },
      ...settings,
    },
    stdio: ["ignore", "pipe", "inherit"],
  });
  const exited = once(server, "exit");

  let output = "";
  const url = await new Promise<string>((resolve, reject) => {
    server.stdout.on("data", (chunk) => {
      output += chunk;
      const ready = /ready at (\S+)\n/.exec(output);
      if (ready) resolve(ready[1]);
    });
    exited.then(() => reject(new Error(`The server did not start:\n${output}`)), reject);
  });

  async function stop() {
    server.kill("SIGKILL");
    await exited;
    rmSync(dataDir, { recursive: true, force: true });
  }
  return { url, outbox: join(dataDir, "outbox"), stop };
}
