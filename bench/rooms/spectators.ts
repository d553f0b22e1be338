import { randomUUID } from "node:crypto";
import { constants, setPriority } from "node:os";
import { Client, textOf } from "./client";

/*
 * The process that holds the crowd's polls. Its parent sends it a version, and it answers with the
 * time at which each spectator had that version.
 */

/** A view's version is near its start, and the rest need not be decompressed. */
const HEAD_BYTES = 1024;

const [url = "", query = "", count = ""] = process.argv.slice(2);
const latest = Array.from({ length: Number(count) }, () => ({ version: 0, at: 0 }));
let awaited: number | null = null;

function reportIfAllHaveIt(): void {
  if (!latest.every(({ version }) => awaited !== null && version >= awaited)) return;
  awaited = null;
  process.send?.(latest.map(({ at }) => at));
}

async function watch(seen: { version: number; at: number }): Promise<never> {
  const client = new Client(url);
  const path = `state?${query}&wait=25&tab=${randomUUID()}`;
  for (;;) {
    const reply = await client.raw(`${path}&since=${seen.version}`);
    if (reply.status === 204) continue;
    const version = /"version":(\d+),/.exec(textOf(reply, HEAD_BYTES))?.[1];
    if (!version) throw new Error(`A spectator's poll answered ${reply.status}, with no version`);
    seen.version = Number(version);
    seen.at = performance.timeOrigin + performance.now();
    reportIfAllHaveIt();
  }
}

// Real spectators have phones of their own, so these give way to the server and the players.
setPriority(constants.priority.PRIORITY_LOW);
process.on("disconnect", () => process.exit());
process.on("message", (version: number) => {
  awaited = version;
  reportIfAllHaveIt();
});
await Promise.all(latest.map(watch));
