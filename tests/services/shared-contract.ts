import { expect, test } from "vitest";
import { SLOW_RECHECK_MS } from "@/lib/server/rooms/watchers";
import { lessonOf, pupils as names } from "../party/classroom";
import { shoot } from "../support/fleets";
import { Site } from "../support/site";

const PATIENTLY = { timeout: 30_000 };

/** What holds where instances meet in a server of its own. `server` gives the one with the rooms. */
export function sharedContract(deployment, server) {
  test("a move on one instance wakes the requests held by another, with no time passing", async () => {
    const [here, there] = [new Site(deployment.storage()), new Site(await deployment.connect())];
    const { code, ana, bea, version } = await here.battle();
    const polls = [bea.on(there), there.spectator(code)].map((each) =>
      each.state({ since: version, wait: 25 }),
    );
    await there.holding(2, SLOW_RECHECK_MS);
    await ana.act(shoot(0, 0));
    expect((await Promise.all(polls)).map(({ view }) => [view.seat, view.toAct])).toEqual([
      [1, [1]],
      [null, [1]],
    ]);
  });

  test("a crowd's polls on another instance wake only for their own news, with no time passing", async () => {
    const [here, there] = [new Site(deployment.storage()), new Site(await deployment.connect())];
    const { teacher, pupils } = await lessonOf(here, names(13), { secondsPerQuestion: null });
    await teacher.post("start");
    const { version: since } = (await teacher.post("next")).view;
    const [action] = (await pupils[0].view()).legal;
    const polls = pupils.map((pupil) => pupil.on(there).state({ since, wait: 25 }));
    await there.holding(polls.length, SLOW_RECHECK_MS);

    await Promise.all(pupils.slice(5).map((pupil) => pupil.act(action)));
    const phasesIn = async (replies) => (await Promise.all(replies)).map(({ view }) => view.phase);
    expect(await phasesIn(polls.slice(5))).toEqual(Array(8).fill("question"));
    await teacher.post("next");
    expect(await phasesIn(polls.slice(0, 5))).toEqual(Array(5).fill("reveal"));
  });

  test("an outage is a 503 that quotes no command, and afterwards the match goes on", async () => {
    const site = new Site(deployment.storage());
    const { code, ana, version } = await site.battle();
    const health = () => site.request("/api/health");

    await server().stop();
    try {
      expect(await ana.act(shoot(0, 0), { id: "retried" })).toMatchObject({
        status: 503,
        error: "storage-unreachable",
      });
      expect(await health()).toMatchObject({ status: 503, multiplayer: "unreachable" });
      expect(site.logged).toHaveLength(1);
      expect(JSON.stringify(site.logged)).not.toMatch(new RegExp(`${code}|retried`));
    } finally {
      await server().start();
    }

    await expect.poll(async () => (await health()).status, PATIENTLY).toBe(200);
    expect((await ana.act(shoot(0, 0), { id: "retried" })).view.version).toBe(version + 1);
  });
}
