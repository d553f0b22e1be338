import { randomUUID } from "node:crypto";
import { eq, inArray, sql } from "drizzle-orm";
import { describe, expect, test } from "vitest";
import { below, numberedSeed, seededRandom, shuffled } from "@/lib/games/random";
import { party } from "@/lib/games/versus/party";
import { withPlayersLocked } from "@/lib/server/records/locks";
import { eraseRecords } from "@/lib/server/records/owners";
import { saveMatches } from "@/lib/server/records/save";
import * as tables from "@/lib/server/storage/sql/schema";
import { shelve } from "../packs/packs";
import { PASSWORD, Site } from "../support/site";
import { range } from "../support/sites";
import { NOON } from "../support/time";

const { careers, matches, mergedGuests, packTallies, participants, ratings, standings } = tables;

const as = (kind) => (player) => ({ kind, id: player.id ?? player });
const [guest, account] = [as("guest"), as("account")];

/** A Party that the first of these players has won. */
function finished(players, changes = {}) {
  const record = {
    ...{ id: randomUUID(), game: party.id, rules: {}, players, startedAt: NOON, endedAt: NOON },
    ...{ outcome: { winners: [0], reason: "score" }, figures: [], answers: [], log: [] },
    starters: players.length,
    rated: players.every(({ kind }) => kind === "account"),
    ...changes,
  };
  return { game: party, record, members: new Map(), uploaded: false };
}

/** The locks of each player, which only a real server with several sessions can show. */
export function locksContract(deployment) {
  const database = () => deployment.storage().database;
  const save = (...played) => saveMatches(database(), played);
  const rows = (table, where) => database().query((db) => db.select().from(table).where(where));
  const seatsOf = ({ record }) => rows(participants, eq(participants.matchId, record.id));

  /** Opens a transaction that holds these players' locks until `commit`. */
  async function hold(players, change = async () => {}) {
    let release, isHeld;
    const released = new Promise((resolve) => (release = resolve));
    const held = new Promise((resolve) => (isHeld = resolve));
    const done = withPlayersLocked(database(), players, async (db) => {
      await change(db);
      isHeld((await db.execute(sql`select pg_backend_pid() as pid`)).rows[0].pid);
      await released;
    });
    const pid = await Promise.race([held, done]);
    const isBlocked = sql`${pid} = any(pg_blocking_pids(pid))`;
    const blocked = () => database().query((db) => db.$count(sql`pg_stat_activity`, isBlocked));
    return {
      /** Resolves once another transaction is waiting for this one. */
      blocksOne: () => expect.poll(blocked, { timeout: 20_000, interval: 5 }).toBe(1),
      commit: () => (release(), done),
    };
  }

  describe("a player's lock", () => {
    test("holds up their own match, and nobody else's", async () => {
      const [own, other] = [
        finished(["ana", "bea"].map(guest)),
        finished(["cai", "dan"].map(guest)),
      ];
      const ana = await hold(["ana"]);
      const saved = save(own);
      await ana.blocksOne();

      await save(other);
      expect([(await seatsOf(own)).length, (await seatsOf(other)).length]).toEqual([0, 2]);
      await Promise.all([ana.commit(), saved]);
      expect(await seatsOf(own)).toHaveLength(2);
    });

    test("is followed by their account's, if they are merged while their match waits", async () => {
      const { id: accountId } = await new Site(deployment.storage()).account("Eva");
      const merged = { guestId: "eva", accountId, mergedAt: NOON };
      const owner = await hold([accountId]);
      const merge = await hold(["eva"], (db) => db.insert(mergedGuests).values(merged));
      const match = finished([guest("eva")]);
      const saved = save(match);
      await merge.blocksOne();
      await merge.commit();

      await owner.blocksOne();
      await Promise.all([owner.commit(), saved]);
      expect(await seatsOf(match)).toMatchObject([{ kind: "account", playerId: accountId }]);
    });

    test("covers their bots, so a match that waits for a deletion credits neither", async () => {
      const bot = await new Site(deployment.storage()).bot("Tin");
      const { accounts } = tables;
      const deletion = await hold([bot.owner.id], (db) =>
        db.delete(accounts).where(eq(accounts.id, bot.owner.id)),
      );
      const match = finished([{ kind: "bot", id: bot.id }]);
      const saved = save(match);
      await deletion.blocksOne();
      await Promise.all([deletion.commit(), saved]);
      expect(await seatsOf(match)).toMatchObject([{ kind: "bot", playerId: null }]);
      expect(await rows(careers, eq(careers.playerId, bot.id))).toEqual([]);
    });
  });

  test("a match is deleted when both of its players are erased at once", async () => {
    const match = finished(["flo", "gus"].map(guest));
    await save(match);
    const first = await hold(["flo"], (db) => eraseRecords(db, ["flo"]));
    const second = withPlayersLocked(database(), ["gus"], (db) => eraseRecords(db, ["gus"]));
    await first.blocksOne();
    await Promise.all([first.commit(), second]);
    expect(await rows(matches, eq(matches.id, match.record.id))).toEqual([]);
  });

  test("any number of players fit in PostgreSQL's table of locks", async () => {
    const crowd = range(50_000).map((number) => `pupil-${number}`);
    await (await hold(crowd)).commit();
    const classes = range(3).map((n) => finished(crowd.slice(250 * n, 250 * n + 500).map(guest)));
    await Promise.all(classes.map((match) => save(match)));
    const played = await rows(careers, inArray(careers.playerId, crowd.slice(0, 1000)));
    expect(played.reduce((sum, { career }) => sum + career.tally.played, 0)).toBe(1500);
  });

  test("matches, merges and deletions that race leave every total right, and never deadlock", async () => {
    const random = seededRandom(numberedSeed(Number(process.env.TEST_SEED ?? 1)));
    const site = new Site(deployment.storage(), { env: { RATE_LIMITS: "off" } });
    const several = (count, make) => Promise.all(range(count).map(make));
    const [staying, leaving] = await several(2, () => several(4, () => site.account("Ana")));
    const guests = await several(4, () => site.guest("Bea"));
    const packs = await several(2, () => shelve(staying[0]));
    const lostPacks = await several(2, () => shelve(leaving[0]));

    const accounts = [...staying, ...leaving].map(account);
    const some = (all) => shuffled(all, random).slice(0, 2 + below(3, random));
    const answer = (name) => ({ question: { keys: [`revision:${name}:0`] }, correct: false });
    const played = range(50).map((number) => {
      if (number % 2 === 0) return finished(some(accounts));
      const rules = { pack: some([...packs, ...lostPacks])[0].id };
      const answers = shuffled(range(10), random).map(answer);
      // Each has guests, so that no deletion takes the whole match with it.
      const players = [...some(accounts), ...some(guests).map(guest)];
      return finished(shuffled(players, random), { rules, answers });
    });

    const changes = [
      ...guests.map((each, n) => () => {
        const { email } = staying[n];
        return site.enter("reset", { email, password: PASSWORD }, each.token);
      }),
      ...leaving.map((each) => async () => {
        expect((await each.call("account/delete", { password: PASSWORD })).status).toBe(200);
      }),
    ];
    const tasks = shuffled(changes, random).flatMap((change, n) => [
      // Each match is sent twice, as by two instances, and in batches that overlap.
      ...range(3).map(
        (each) => () => save(...played.slice(6 * n + 2 * each, 6 * n + 2 * each + 4)),
      ),
      change,
    ]);
    await several(6, async () => {
      for (let task; (task = tasks.shift());) await task();
    });

    const gone = [...leaving, ...guests].map(({ id }) => id);
    for (const table of [participants, careers, ratings, standings]) {
      expect(await rows(table, inArray(table.playerId, gone))).toEqual([]);
    }
    for (const [n, { id }] of staying.entries()) {
      const seatsIn = ({ record }) =>
        record.players.filter((player) => [id, guests[n].id].includes(player.id)).length;
      const counted = played.filter((match) => seatsIn(match) === 1);
      expect((await site.request(`/api/players/${id}`)).games.party.played).toBe(counted.length);

      const own = await rows(participants, eq(participants.playerId, id));
      const steps = own.flatMap(({ rating }) => rating?.change ?? []);
      const [{ rating, matches: count }] = await rows(ratings, eq(ratings.playerId, id));
      expect([steps.reduce((sum, step) => sum + step, 1500), steps.length]).toEqual([
        Math.round(rating),
        count,
      ]);
    }
    for (const { id } of packs) {
      const asked = played.filter(({ record }) => record.rules.pack === id).length;
      const tallies = await rows(packTallies, eq(packTallies.packId, id));
      expect(tallies).toMatchObject(Array(10).fill({ asked, missed: asked }));
    }
  });
}
