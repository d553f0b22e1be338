import { sql } from "drizzle-orm";
import type { Instant } from "../../games/game";
import type { PlayerId } from "../../rooms/events";
import type { Database, Drizzle } from "../storage/sql/database";
import { accounts, bots, mergedGuests } from "../storage/sql/schema";
import { statement, type Session } from "../storage/sql/statements";

/**
 * Players are spread over this many locks. PostgreSQL has room for about 7,000 at once by default,
 * which a few matches of 500 players would use up if no two players ever shared one.
 */
const LOCKS = 4096;

/**
 * The account that an id belongs to: an account itself, a bot's owner, or the account that a guest
 * was merged into at `mergedAt`. It is null for a merged guest whose account has been deleted.
 */
type Owner = { id: PlayerId; accountId: PlayerId | null; mergedAt: Instant | null };

/** `owners` has no entry for a guest who is still one, or for a deleted account or bot. */
export type Locked = Session & { owners: ReadonlyMap<PlayerId, Owner> };

type Ids = { ids: readonly PlayerId[] };

const ids = sql`${sql.placeholder("ids")}::text[]`;

/** All of a transaction's locks are taken here, in the order of their numbers, so none deadlocks. */
const lock = statement<Ids>(
  "lock players",
  sql`select pg_advisory_xact_lock(hashtext('sobremesa players'), number)
      from (select distinct hashtext(id) & ${sql.raw(String(LOCKS - 1))} as number
            from unnest(${ids}) id order by number) numbers`,
);

const readOwners = statement<Ids, Owner>(
  "read owners",
  sql`select guest_id as id, account_id as "accountId", merged_at::float8 as "mergedAt"
        from ${mergedGuests} where guest_id = any(${ids})
      union all select id, id, null from ${accounts} where id = any(${ids})
      union all select id, account_id, null from ${bots} where id = any(${ids})`,
);

/**
 * Runs a transaction that changes these players' accounts, matches or totals, while no other does
 * on any instance. So no result is recorded in the middle of a guest's merge or of a deletion, and
 * no two results update a rating from the same starting value.
 *
 * The accounts that the players belong to are locked too, so an account's lock also covers its bots
 * and its former guests. Naming such an account among `players` saves a second try.
 */
export function withPlayersLocked<Value>(
  database: Database,
  players: readonly PlayerId[],
  change: (db: Drizzle, locked: Locked) => Promise<Value>,
): Promise<Value> {
  const { hasOneSession } = database;
  const wanted = new Set(players);

  async function attempt(db: Drizzle): Promise<{ value: Value } | null> {
    const [session, ids] = [{ db, hasOneSession }, [...wanted]];
    // In a single session, transactions already run one at a time.
    if (!hasOneSession) await lock(session, { ids });
    // Owners are read under the lock, because a guest may be merged until then.
    const found = await readOwners(session, { ids });
    for (const { accountId } of found) if (accountId) wanted.add(accountId);
    // To lock another account now would break the order, so the transaction starts again.
    if (!hasOneSession && wanted.size > ids.length) return null;
    const owners = new Map(found.map((owner) => [owner.id, owner]));
    return { value: await change(db, { ...session, owners }) };
  }

  return database.query(async (db) => {
    for (;;) {
      const done = await db.transaction(attempt);
      if (done) return done.value;
    }
  });
}
