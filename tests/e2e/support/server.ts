import { join } from "node:path";
import { scratchFolder } from "../../../bench/rooms/scratch";
import { startServer as start } from "../../../bench/rooms/server";

/** Runs what `npm start` runs, on a free loopback port and in a fresh data folder. */
export async function startServer(settings = {}) {
  const folder = scratchFolder();
  const server = await start({ DATA_DIR: folder.path, ...settings });
  server.stderr.pipe(process.stderr);

  async function stop() {
    await server.stop("SIGKILL");
    folder.remove();
  }
  return { url: server.url, outbox: join(folder.path, "outbox"), stop };
}
