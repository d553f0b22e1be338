import { eq } from "drizzle-orm";
import { describe, expect, test } from "vitest";
import { catalog } from "@/lib/server/games/catalog";
import { numberedSeed, pick, seededRandom } from "@/lib/games/random";
import { foldMatch } from "@/lib/rooms/fold";
import { storageFailure } from "@/lib/server/storage/failure";
import { matches, participants } from "@/lib/server/storage/sql/schema";
import { EAST, shoot, volley } from "../support/fleets";
import { Site } from "../support/site";
import { range, twoSites } from "../support/sites";
import { withRooms } from "../support/storage";
import { HOUR, MINUTE, SECOND } from "../support/time";

const statuses = (answers) => answers.map(({ status }) => status).sort();

/** The rooms' invariants, through the API, on one store shared by two instances. */
export function playContract(storage) {
  const logOf = (code) => storage().live.rooms.read(code, 1);
  const shotsIn = async (code) => (await logOf(code)).filter((e) => e.action?.type === "shoot");
  const rows = (table, where) =>
    storage().database.query((db) => db.select().from(table).where(where));

  test("picking from `legal` plays a whole match, on whichever instance answers", async () => {
    const sites = twoSites(storage());
    const random = seededRandom(numberedSeed(1));
    const { ana, bea } = await sites[0].lobby();
    let { view } = await bea.post("join");
    while (view.outcome === null) {
      const mover = [ana, bea][pick(view.toAct, random)];
      const { legal, step, version } = await mover.on(pick(sites, random)).view();
      ({ view } = await mover.on(pick(sites, random)).act(pick(legal, random), { step }));
      expect(view.version).toBe(version + 1);
    }
    expect(view.outcome.reason).toBe("fleet-sunk");
    expect(view.players.map(({ name }) => name)).toEqual(["Ana", "Bea"]);
  });

  describe("races", () => {
    test("of ten simultaneous misses one is answered, and it is the one in the log", async () => {
      const sites = twoSites(storage());
      const { code, ana } = await sites[0].battle();
      const answers = await Promise.all(
        range(10).map((col) => ana.on(sites[col % 2]).post("shoot", { cell: { row: 0, col } })),
      );
      expect(statuses(answers)).toEqual([200, ...Array(9).fill(409)]);
      const [logged, ...others] = await shotsIn(code);
      expect(answers.find(({ result }) => result).result.cell).toEqual(logged.action.cell);
      expect(others).toEqual([]);
    });

    test("ten simultaneous hits and misses get exactly the answers that the log holds", async () => {
      const sites = twoSites(storage());
      const { code, ana } = await sites[0].battle();
      const answers = await Promise.all(
        range(10).map((n) => ana.on(sites[n % 2]).post("shoot", { cell: { row: 1, col: 9 - n } })),
      );
      const answered = answers.flatMap(({ result }) => (result ? [result.cell.col] : []));
      const logged = (await shotsIn(code)).map(({ action }) => action.cell.col);
      expect(answered.sort()).toEqual(logged.sort());
      expect(logged.filter((col) => col < 5)).toHaveLength(1);
    });

    test("fourteen people rush eleven seats, and then twelve answer at once", async () => {
      const sites = twoSites(storage());
      const { code, ana } = await sites[0].lobby({ game: "lowest" });
      const guests = await Promise.all(range(14).map((n) => sites[n % 2].guest(`Guest ${n}`)));
      const joins = await Promise.all(guests.map((guest) => guest.in(code).post("join")));
      expect(statuses(joins)).toEqual([...Array(11).fill(200), 409, 409, 409]);

      const seated = [ana, ...guests.filter((_, n) => joins[n].view).map((each) => each.in(code))];
      const picks = await Promise.all(seated.map((each) => each.act({ type: "pick", number: 1 })));
      expect(statuses(picks)).toEqual(Array(12).fill(200));
      expect((await ana.view()).state).toMatchObject({ round: 1, scores: Array(12).fill(1) });
    });

    test("two instances that find a fallen flag write it once, before a late shot", async () => {
      const sites = twoSites(storage());
      const { code, ana } = await sites[0].battle({ clock: { type: "turn", seconds: 5 } });
      const { deadline } = await ana.on(sites[1]).view();
      sites[0].time.pass(6 * SECOND);
      const late = await Promise.all(sites.map((site) => ana.on(site).act(shoot(0, 0))));
      expect(late.map(({ error }) => error)).toEqual(["game-finished", "game-finished"]);
      const forfeits = (await logOf(code)).filter(({ type }) => type === "forfeited");
      expect(forfeits).toMatchObject([{ seat: 0, reason: "clock", at: deadline }]);
    });

    test("an instance that is behind does not refuse a move that is right", async () => {
      const [here, there] = twoSites(storage());
      const { ana, bea } = await here.battle();
      await ana.on(there).act(shoot(0, 0));
      expect((await bea.act(shoot(9, 9))).status).toBe(200);
    });
  });

  describe("retries", () => {
    test("a repeated shot succeeds with its own result, and changes nothing", async () => {
      const [here, there] = twoSites(storage());
      const { code, ana } = await here.battle();
      const request = { cell: { row: 9, col: 5 }, id: "once", step: (await ana.view()).step };
      const first = await ana.post("shoot", request);
      const { view } = await ana.act(shoot(0, 0));
      expect(await ana.on(there).post("shoot", request)).toMatchObject({
        view,
        result: first.result,
      });
      expect(await shotsIn(code)).toHaveLength(2);
    });

    test("one player's id means nothing to another", async () => {
      const { code, ana, bea } = await new Site(storage()).battle();
      for (const player of [ana, bea]) await player.act(shoot(0, 9), { id: "1" });
      expect(await shotsIn(code)).toHaveLength(2);
    });

    test("a repeated create finds the room that it made", async () => {
      const sites = twoSites(storage());
      const ana = await sites[0].guest("Ana");
      const created = await Promise.all(sites.map((site) => ana.on(site).create({ id: "once" })));
      expect(created[0].view).toEqual(created[1].view);
      expect((await ana.create({ id: "twice" })).code).not.toBe(created[0].code);
    });

    test("a write that won but was reported lost is one move, and a success", async () => {
      const repeating = withRooms(storage(), (rooms) => ({
        append: (...write) => rooms.append(...write).then(() => rooms.append(...write)),
      }));
      const { code, ana } = await new Site(repeating).battle();
      expect((await ana.act(shoot(9, 5))).status).toBe(200);
      expect(await shotsIn(code)).toHaveLength(1);
    });
  });

  test("a player who talks only to another instance is not away", async () => {
    const [here, there] = twoSites(storage());
    const { ana, bea } = await here.battle();
    const beaIsPresent = async () => (await ana.view()).players[1].present;
    here.time.pass(40 * SECOND);
    await bea.on(there).view();
    here.time.pass(59 * SECOND);
    expect(await beaIsPresent()).toBe(true);
    here.time.pass(SECOND);
    expect(await beaIsPresent()).toBe(false);
    await bea.on(there).view();
    expect(await beaIsPresent()).toBe(true);
  });

  test("a room closes 24 hours after its last event, for every request", async () => {
    const [here, there] = twoSites(storage());
    const { code, ana } = await here.battle();
    here.time.pass(MINUTE);
    const { key } = await here.spectator(code).state();
    here.time.pass(24 * HOUR - 1);
    expect((await here.spectator(code).state({ key })).status).toBe(200);
    here.time.pass(1);
    const answers = [
      await ana.act(shoot(0, 0)),
      await ana.on(there).post("join"),
      await ana.state(),
    ];
    expect(answers.map(({ error }) => error)).toEqual(Array(3).fill("room-not-found"));
    expect((await here.request("/api/me/rooms", { token: ana.token })).rooms).toEqual([]);
  });

  describe("recording", () => {
    test("a finished match is recorded once, with a log that replays", async () => {
      const sites = twoSites(storage());
      const { code, ana, bea } = await sites[0].battle();
      for (const shot of volley(EAST)) await ana.act(shot);
      const { matchId, outcome } = await ana.view();
      for (const player of [ana, bea]) await player.post("rematch");
      await Promise.all(sites.map((site) => site.runJobs()));

      const [match, ...others] = await rows(matches, eq(matches.id, matchId));
      const [started, ...rest] = JSON.parse(match.log);
      expect(others).toEqual([]);
      expect(rest).toHaveLength(2 + 17);
      expect(foldMatch(catalog[0], started, rest).match.outcome).toEqual(outcome);
      expect(await rows(participants, eq(participants.matchId, matchId))).toMatchObject([
        { seat: 0, playerId: ana.id, name: "Ana", result: "won" },
        { seat: 1, playerId: bea.id, name: "Bea", result: "lost" },
      ]);
      expect((await storage().live.rooms.pending(1000)).map((each) => each.code)).not.toContain(
        code,
      );
    });

    test("while the database is down play goes on, and the match is recorded later", async () => {
      let down = true;
      const { database } = storage();
      const query = (run) =>
        down ? Promise.reject(storageFailure("It", "down")) : database.query(run);
      const site = new Site({ ...storage(), database: { ...database, query } });
      const { matchId } = (await (await site.battle()).ana.act({ type: "resign" })).view;
      await site.runJobs();
      expect(await rows(matches, eq(matches.id, matchId))).toEqual([]);

      down = false;
      site.time.pass(5 * SECOND);
      await site.runJobs();
      expect(await rows(matches, eq(matches.id, matchId))).toMatchObject([{ reason: "resign" }]);
    });
  });
}
