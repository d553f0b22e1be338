import { randomUUID } from "node:crypto";
import { expect, test } from "vitest";
import { party } from "@/lib/games/versus/party";
import { matchEndedBy } from "@/lib/rooms/record";
import { catalog } from "@/lib/server/games/catalog";
import { saveMatches } from "@/lib/server/records/save";
import { recordPending } from "@/lib/server/rooms/recorder";
import { Classroom } from "../party/classroom";
import { deviceLog } from "../support/device";
import { CLOCK, openingMoves, range, resigned, twoSites } from "../support/sites";

/** Records under races between two instances. */
export function recordsContract(storage) {
  test("racing finishes and retries count a match once, and move a rating once", async () => {
    const sites = twoSites(storage());
    const [ana, bea] = [await sites[0].account("Ana"), await sites[0].account("Bea")];
    const { code } = await ana.create({ game: "y", rules: { clock: CLOCK } });
    await bea.in(code).post("join");
    await openingMoves(ana, bea.in(code));
    await Promise.all(
      range(8).map((index) =>
        [ana, bea.in(code)][index >> 2].on(sites[index % 2]).act({ type: "resign" }, { id: "end" }),
      ),
    );

    // A recorder that never settles is like an instance that dies just after its transaction.
    const { live, database } = storage();
    const store = { ...live.rooms, settle: async () => {} };
    const parts = { store, database, catalog, time: sites[0].time, log: sites[0].app.log };
    await Promise.all([
      ...range(4).map(() => recordPending(parts)),
      ...sites.map((site) => site.runJobs()),
    ]);

    const stats = await Promise.all([ana, bea].map((each) => each.call("me/stats")));
    expect(stats.map(({ games, ratings }) => [games.y.played, ratings.y.matches])).toEqual([
      [1, 1],
      [1, 1],
    ]);
    expect(stats.map(({ ratings }) => ratings.y.value).sort()).toEqual([1258, 1742]);
  });

  test("matches that end together each move the rating from where the last left it", async () => {
    const sites = twoSites(storage());
    const [ana, bea] = [await sites[0].account("Ana"), await sites[0].account("Bea")];
    await Promise.all(
      range(6).map(async (index) => {
        const site = sites[index % 2];
        await resigned(ana.on(site), bea.on(site));
        await site.runJobs();
      }),
    );
    const { ratings } = await ana.call("me/stats");
    const changes = (await ana.call("me/history")).matches.map(
      ({ players }) => players[0].rating.change,
    );
    expect(ratings.y.matches).toBe(6);
    expect(changes.reduce((sum, each) => sum + each, 1500)).toBe(ratings.y.value);
  });

  test("a hall of 500 is recorded once, by instances that race", async () => {
    const [site] = twoSites(storage());
    const teacher = await site.guest("Teacher");
    const room = new Classroom(500).begin().answer("p0").answer("p499", "Wrong").host("end");
    const presenter = { kind: "guest", id: teacher.id };
    const record = { ...matchEndedBy(catalog, room.log), id: randomUUID(), presenter };
    const played = { game: party, record, members: new Map(), uploaded: false };
    await Promise.all(range(3).map(() => saveMatches(storage().database, [played])));
    const { players } = await teacher.call(`matches/${record.id}/report`);
    expect(players.map(({ correct }) => correct)).toEqual(
      range(500).map((seat) => Number(seat === 0)),
    );
  });

  test("matches recorded while their guest registers all reach the account", async () => {
    const [here, there] = twoSites(storage());
    const [guest, rival] = [await here.guest("Ana"), await here.guest("Bea")];
    const uploads = range(10).map((series) => deviceLog({ series: 9000 + series }));
    await resigned(guest, rival);
    const [ana] = await Promise.all([
      here.account("Ana", guest),
      there.runJobs(),
      ...uploads.map((log) => guest.on(there).call("me/upload", { log })),
    ]);
    expect((await ana.call("me/stats")).games.y.played).toBe(11);
    expect((await guest.call("me/stats")).status).toBe(401);
  });
}
