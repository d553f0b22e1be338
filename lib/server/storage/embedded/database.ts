import { sql } from "drizzle-orm";
import { migrate } from "drizzle-orm/node-postgres/migrator";
import type { Print } from "../../config";
import { isDiskFull, storageFailure } from "../failure";
import { MIGRATIONS, type Database } from "../sql/database";
import { clusterIn, diskFullIn, hasFreeSpace, openFolder } from "./folder";
import { DatabaseThread } from "./thread";

const NAME = "embedded PostgreSQL";

/** A pause before reopening, so that a database which keeps crashing does not keep a core busy. */
const REOPEN_AFTER_MS = 2000;

/** Opens and migrates the embedded database. If it hangs or crashes, a later query reopens it. */
export async function openEmbedded(dataDir: string, print: Print): Promise<Database> {
  const folder = await openFolder(dataDir, print);
  try {
    await migrate(folder.thread.db, MIGRATIONS);
  } catch (error) {
    const cause = folder.thread.failure ?? error;
    await folder.close();
    throw isDiskFull(cause) ? diskFullIn(dataDir) : error;
  }
  let isClosed = false;

  function currentThread(): DatabaseThread {
    const { failure, endedAt } = folder.thread;
    if (isClosed || endedAt === null) return folder.thread;
    if (performance.now() - endedAt < REOPEN_AFTER_MS) return folder.thread;
    // On a disk that is still full, it would open, look healthy, and stop again at its next write.
    if (isDiskFull(failure) && !hasFreeSpace(dataDir)) return folder.thread;
    print(`Opening the database again. It had stopped: ${failure?.message}.`);
    return (folder.thread = new DatabaseThread(clusterIn(dataDir)));
  }

  const query: Database["query"] = async (run) => {
    try {
      return await currentThread().run(run);
    } catch (error) {
      throw storageFailure(NAME, error);
    }
  };

  return {
    name: NAME,
    hasOneSession: true,
    query,
    // The folder is locked, so there is no other instance to hear from.
    subscribe: async () => () => undefined,
    async maintain() {
      const tables = await query((db) =>
        db
          .select({ name: sql<string>`oid::regclass::text` })
          .from(sql`pg_class`)
          .where(sql`relkind = 'r'`),
      );
      // Each table is vacuumed by itself, so that a move waits for one of them at most.
      const vacuums = tables.map(({ name }) => `vacuum (skip_database_stats) ${name}`);
      for (const statement of [...vacuums, "vacuum (only_database_stats)", "checkpoint"]) {
        await query((db) => db.execute(sql.raw(statement)));
      }
    },
    close() {
      isClosed = true;
      return folder.close();
    },
  };
}
