// Made-up matches and records, for the benchmarks to work on.
import { randomBytes, randomUUID } from "node:crypto";
import { sql } from "drizzle-orm";
import { fleet } from "@/lib/games/fleet";
import { numberedSeed, seededRandom } from "@/lib/games/random";
import type { Person, RoomEvent } from "@/lib/rooms/events";
import { applyEvent, foldLog } from "@/lib/rooms/fold";
import { matchOpening, roomOpening } from "@/lib/rooms/opening";
import { matchInPlay, type Members } from "@/lib/rooms/room";
import { rulesOf } from "@/lib/rooms/rules";
import { catalog } from "@/lib/server/games/catalog";
import { hashOfToken } from "@/lib/server/identity/tokens";
import { weekOf } from "@/lib/server/records/standings";
import type { EndedMatch } from "@/lib/server/rooms/recorder";
import { openEmbedded } from "@/lib/server/storage/embedded/database";
import { Captain } from "../rooms/captain";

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
export async function seedRecords(dataDir: string, matches: number): Promise<void> {
  const now = Date.now();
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
  const database = await openEmbedded(dataDir, () => undefined);
  for (const statement of statements) await database.query((db) => db.execute(statement));
  await database.maintain?.();
  await database.close();
}

const random = seededRandom(numberedSeed(1));
const entropy = { id: () => randomUUID(), seed: () => randomBytes(16).toString("hex") };

/** Plays Fleet between two new guests, and gives the room's whole log beside the match. */
export function playMatch(): EndedMatch & { roomLog: RoomEvent[] } {
  const newGuest = (): Person => ({ kind: "guest", id: randomUUID() });
  const [host, guest] = [newGuest(), newGuest()];
  const stamp = (): { id: string; at: number } => ({
    id: `${host.id}:${randomUUID()}`,
    at: Date.now(),
  });
  const plan = { game: fleet, rules: rulesOf(fleet).parse({}), computers: [] };
  const roomLog: RoomEvent[] = [
    { ...roomOpening(plan, host), ...stamp() },
    { type: "seated", seat: 1, player: guest, ...stamp() },
  ];
  roomLog.push({ ...matchOpening(foldLog(catalog, roomLog), entropy), ...stamp() });
  let room = foldLog(catalog, roomLog);
  const captains = [new Captain(random), new Captain(random)];
  for (let match; (match = matchInPlay(room));) {
    const [seat = 0] = match.toAct;
    const action = match.moved.includes(seat)
      ? { type: "shoot", cell: captains[1 - seat]?.nextTarget() }
      : { type: "place", placements: captains[seat]?.fleet };
    const event: RoomEvent = { type: "acted", seat, action, ...stamp() };
    roomLog.push(event);
    room = applyEvent(room, event);
  }
  if (!room.match) throw new Error("The match did not start");
  const members: Members = new Map([host, guest].map(({ id }) => [id, { name: "Ana", seenAt: 0 }]));
  const [code, number] = [randomUUID(), room.version];
  return { code, number, match: room.match, log: roomLog.slice(2), members, roomLog };
}
