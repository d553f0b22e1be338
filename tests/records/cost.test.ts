// What recording and reading records must not do, because other players would wait for it.
import { eq, sql } from "drizzle-orm";
import { expect, test, vi } from "vitest";
import { invalidateCareers } from "@/lib/server/records/careers";
import * as history from "@/lib/server/records/history";
import { storageFailure } from "@/lib/server/storage/failure";
import { careers, matches } from "@/lib/server/storage/sql/schema";
import { Site } from "../support/site";
import { range, resigned, twoSites } from "../support/sites";
import { embeddedStorage, withRooms } from "../support/storage";
import { MINUTE, SECOND } from "../support/time";

const storage = embeddedStorage();
const query = (run) => storage().database.query(run);
const isRecorded = async ({ matchId }) =>
  (await query((db) => db.$count(matches, eq(matches.id, matchId)))) === 1;

test("an instance records the matches that it ended without reading the store, rematches too", async () => {
  const reads = [];
  const counted = (rooms, name) => ({
    [name]: (...args) => (reads.push(name), rooms[name](...args)),
  });
  const site = new Site(
    withRooms(storage(), (rooms) =>
      Object.assign(...["read", "members", "pending"].map((name) => counted(rooms, name))),
    ),
  );
  await site.runJobs();
  const { ana, bea } = await site.battle();
  const ended = [];
  while (ended.length < 7) {
    ended.push((await bea.act({ type: "resign" })).view);
    for (const player of [ana, bea]) await player.post("rematch");
  }

  reads.length = 0;
  await site.app.services.recordJob.runIfDue();
  expect(reads).toEqual([]);
  expect(await Promise.all(ended.map(isRecorded))).toEqual(Array(7).fill(true));
  expect((await ana.call("me/stats")).games.fleet).toMatchObject({ played: 7, bestStreak: 7 });
  expect(await storage().live.rooms.pending(10)).toEqual([]);
});

test("an instance that keeps ending matches still records a stopped one's within a minute", async () => {
  const [busy, stopped] = twoSites(storage());
  await busy.runJobs();
  const left = await resigned(await stopped.guest("Ana"), await stopped.guest("Bea"));
  busy.time.pass(MINUTE - SECOND);
  await resigned(await busy.guest("Cai"), await busy.guest("Dan"));
  await busy.runJobs();
  expect(await isRecorded(left)).toBe(false);

  busy.time.pass(SECOND);
  await busy.app.services.recordJob.runIfDue();
  expect(await isRecorded(left)).toBe(true);
});

test("a match whose last write was stored but seemed to fail is recorded at once", async () => {
  const site = new Site(
    withRooms(storage(), (rooms) => ({
      async append(code, number, events, pending) {
        const written = await rooms.append(code, number, events, pending);
        if (pending) throw storageFailure("It", "down");
        return written;
      },
    })),
  );
  await site.runJobs();
  const { ana } = await site.battle();
  const view = await ana.view();
  expect((await ana.act({ type: "resign" })).status).toBe(503);
  await site.runJobs();
  expect(await isRecorded(view)).toBe(true);
});

test("people who open a replay together share its frames, and each is told their own seat", async () => {
  const site = new Site(storage());
  const [ana, bea] = [await site.guest("Ana"), await site.guest("Bea")];
  const path = `matches/${(await resigned(ana, bea)).matchId}/replay`;
  await site.runJobs();
  const logOf = vi.spyOn(history, "logOf");
  const replies = await Promise.all([ana.call(path), bea.call(`${path}?from=1`)]);
  const { length: reads } = logOf.mock.calls;
  logOf.mockRestore();
  expect(reads).toBe(1);
  expect(replies.map(({ seat }) => seat)).toEqual([0, 1]);
  expect(replies[1].frames).toEqual(replies[0].frames.slice(1));

  await bea.call("guest", { name: "Beatriz" });
  expect((await ana.call(path)).frames[0].players[1].name).toBe("Beatriz");
});

/** Gives a player that many wins at Y, which all ended at the same moment. */
async function addWins(db, player, count) {
  await db.execute(sql`
    with added as (
      insert into matches (id, game, rules, reason, started_at, ended_at, format, log)
      select gen_random_uuid(), 'y', '{}', 'resign', 1, 1, 1, '[]' from generate_series(1, ${count})
      returning id)
    insert into participants (match_id, seat, kind, player_id, result, game, ended_at)
    select id, 0, 'guest', ${player.id}, 'won', 'y', 1 from added`);
  await invalidateCareers(db, player.id, ["y"]);
}

test.each(range(2))(
  "a long career is added up whole, with %i changes meanwhile",
  async (changes) => {
    const { database } = storage();
    // The change comes just before the sum is stored, when all of its pages have been read.
    const late = range(changes).map(() => (db) => addWins(db, ana, 1));
    const interrupted = (db) =>
      Object.assign(Object.create(db), {
        update: (table) => ({
          set: (values) => ({
            async where(condition) {
              if (table === careers) await late.pop()?.(db);
              return db.update(table).set(values).where(condition);
            },
          }),
        }),
      });
    const query = (run) => database.query((db) => run(interrupted(db)));
    const ana = await new Site({ ...storage(), database: { ...database, query } }).guest("Ana");
    await database.query((db) => addWins(db, ana, 600));
    expect((await ana.call("me/stats")).games.y).toMatchObject({ won: 600 + changes });
  },
);
