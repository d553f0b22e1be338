import { sql } from "drizzle-orm";
import { hashOfToken } from "@/lib/server/identity/hashed";
import { weekOf } from "@/lib/server/records/standings";
import type { Drizzle } from "@/lib/server/storage/sql/database";

export const ACCOUNTS = 5000;
export const REGULAR = "player-0";
export const TOKEN = `a1.${"r".repeat(43)}`;
/** The regular has played one match in this many. */
export const REGULAR_EVERY = 10;

const LOG_BYTES = 1500;

/**
 * Writes the rows that so many rated matches would leave, one every five minutes up to now. It
 * leaves the careers to the server, as an upgrade or a merge does.
 */
export async function seedRecords(db: Drizzle, matches: number, now: number): Promise<void> {
  const statements = [
    sql`insert into accounts select 'player-' || n, n || '@example.com', 'Player ' || n, '', 0
        from generate_series(0, ${ACCOUNTS - 1}) n`,
    sql`insert into sessions values (gen_random_uuid(), ${REGULAR}, ${hashOfToken(TOKEN)}, null, ${now}, ${now})`,
    sql`insert into matches
        select md5(n::text)::uuid, (array['fleet', 'y', 'binary-duel'])[n % 3 + 1], '{}', 'resign',
               n, ${now}::bigint - n * 300000::bigint, 1, repeat('x', ${LOG_BYTES}), false
        from generate_series(1, ${matches}) n`,
    sql`insert into participants (match_id, seat, kind, player_id, result, figures, game, ended_at, rating)
        select id, seat, 'account',
               case when seat = 0 and started_at % ${REGULAR_EVERY} = 0 then ${REGULAR}
                    else 'player-' || 1 + (started_at * 7 + seat * 1009) % ${ACCOUNTS - 1} end,
               case when (started_at / 30 + seat) % 2 = 0 then 'won' else 'lost' end,
               '{"shots": 40, "hits": 17, "score": 300}', game, ended_at,
               jsonb_build_object('value', 1400 + started_at % 200, 'change', 7, 'provisional', false)
        from matches, generate_series(0, 1) seat`,
    sql`insert into careers select distinct player_id, game, null::jsonb, 0 from participants`,
    sql`insert into ratings
        select player_id, game, 1000 + abs(hashtext(player_id || game)) % 1000, 80, 0.09, count(*), max(ended_at)
        from participants group by player_id, game`,
    sql`insert into standings
        select player_id, game, week, rating, true, rated_at
        from ratings, (values (0::bigint), (${weekOf(now)})) weeks (week) where rated_at >= week`,
  ];
  for (const statement of statements) await db.execute(statement);
}
