import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import type { Readable } from "node:stream";
import { SETTING_NAMES } from "../../lib/server/config";

export type Server = {
  url: string;
  /** What it has printed: the first megabyte or so. */
  output(): string;
  stderr: Readable;
  stopReading(): void;
  /** Its resident memory: the peak where the system keeps one, or else the present. */
  megabytes(): number;
  /** Gives its exit code, or null where the signal killed it. */
  stop(signal?: NodeJS.Signals): Promise<number | null>;
};

const KEPT_OUTPUT = 1024 * 1024;

/** Next's own server, where every request goes through a route handler, as on a serverless host. */
export const NEXT_ALONE = [
  ...["node_modules/next/dist/bin/next", "start", "-H", "127.0.0.1", "-p", "0"],
  ...["--keepAliveTimeout", "75000"],
];

/** Blanks every setting, so that neither the shell nor `.env` can point a test at real storage. */
const UNSET = Object.fromEntries(SETTING_NAMES.map((name) => [name, ""]));

/** The production server, by default as `npm start` runs it, on a free loopback port. */
export async function startServer(
  settings: Record<string, string>,
  command = ["scripts/start.mjs"],
): Promise<Server> {
  const child = spawn(process.execPath, command, {
    env: { ...process.env, ...UNSET, NO_COLOR: "1", HOST: "127.0.0.1", PORT: "0", ...settings },
  });
  const closed = once(child, "close");
  let output = "";
  const url = await new Promise<string>((resolve, reject) => {
    let announced: string | undefined;
    for (const stream of [child.stdout, child.stderr]) {
      stream.on("data", (chunk: Buffer) => {
        if (output.length > KEPT_OUTPUT) return;
        output += chunk.toString();
        announced ??= /(?:is ready at|Local:) +(\S+)\n/.exec(output)?.[1];
        if (announced) resolve(announced);
      });
    }
    void closed.then(() => reject(new Error(`The server stopped:\n${output}`)));
  });

  return {
    url,
    output: () => output,
    stderr: child.stderr,
    stopReading() {
      child.stdout.pause();
      child.on("exit", () => child.stdout.resume());
    },
    megabytes: () => kilobytes(String(child.pid)) / 1024,
    async stop(signal = "SIGTERM") {
      child.kill(signal);
      await closed;
      return child.exitCode;
    },
  };
}

function kilobytes(pid: string): number {
  const status = `/proc/${pid}/status`;
  return existsSync(status)
    ? Number(/VmHWM:\s*(\d+)/.exec(readFileSync(status, "utf8"))?.[1])
    : Number(execFileSync("ps", ["-o", "rss=", "-p", pid], { encoding: "utf8" }));
}
