import { expect, test } from "vitest";
import { SLOW_RECHECK_MS } from "@/lib/server/rooms/watchers";
import { Site } from "../support/site";
import { range, twoSites } from "../support/sites";
import { SECOND } from "../support/time";

const place = (row, col) => ({ type: "place", row, col });

/** A bot's inbox, on any store. `other` gives a second instance's connections, where it can have its own. */
export function botsContract(storage, other) {
  async function apart() {
    const here = new Site(storage());
    const there = other ? new Site(await other(), { time: here.time }) : here;
    return { here, there, bot: (await here.bot("Robi")).on(there), ana: await here.guest("Ana") };
  }

  test("one held poll tells a bot of a challenge, of its turn, of the end and of a rematch", async () => {
    const { there, bot, ana } = await apart();
    async function toldOf(happening, timers) {
      const poll = bot.call("bot/events?wait=25");
      await there.holding(timers, SLOW_RECHECK_MS);
      await happening();
      return poll;
    }

    const challenged = await toldOf(() => ana.call("challenge", { game: "y", bot: bot.id }), 1);
    expect(challenged).toMatchObject({
      challenges: [{ game: "y", challenger: { name: "Ana" }, rated: false, rematch: false }],
      turns: [],
    });
    const { code } = challenged.challenges[0];
    await bot.call("challenge/accept", { code });
    expect((await toldOf(() => ana.in(code).act(place(0, 0)), 2)).turns).toMatchObject([
      { code, seat: 1, toAct: [1] },
    ]);
    await bot.in(code).act(place(1, 0));
    expect((await toldOf(() => ana.in(code).act({ type: "resign" }), 2)).ended).toMatchObject([
      { code, outcome: { winners: [1] } },
    ]);
    expect(await toldOf(() => ana.in(code).post("rematch"), 1)).toMatchObject({
      challenges: [{ code, rematch: true }],
      ended: [],
    });
    expect((await bot.call("challenge/accept", { code })).view.phase).toBe("playing");
  });

  test("a slow game stays in the inbox however many quick ones come after it", async () => {
    const [site] = twoSites(storage(), { env: { RATE_LIMITS: "off" } });
    const bot = await site.bot("Robi");
    const { code } = await bot.create({ game: "y", computers: ["easy"] });
    for (const _ of range(55)) {
      site.time.pass(SECOND / 10);
      const quick = await bot.call("challenge", { game: "y", bot: "easy" });
      await bot.in(quick.code).act({ type: "resign" });
      expect((await bot.call("bot/events")).ended, `game ${_}`).toHaveLength(1);
    }
    expect((await bot.call("bot/events")).turns).toMatchObject([{ code }]);
    expect(await storage().live.inboxes.list(bot.id)).toHaveLength(1);
  });
}
