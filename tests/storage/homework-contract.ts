import { describe, expect, test } from "vitest";
import { PARTY_LIMITS } from "@/lib/games/versus/party/limits";
import { answer, lessonOf, marksIn } from "../reports/lessons";
import { illustrated, inline, png } from "../support/pictures";
import { Site } from "../support/site";
import { HOUR, NOON } from "../support/time";

const DAY = 24 * HOUR;

/** `age` lets that much time pass for a store that expires things by its own clock. */
export function homeworkContract(storage, age = async () => {}) {
  describe("homework", () => {
    /** The longest homework, which Ana has begun and whose pack has been deleted. */
    async function homeworkOn(site, colour) {
      const questions = illustrated(inline(png(colour)), inline(png(colour + 1)));
      const closesAt = NOON + PARTY_LIMITS.days * DAY;
      const set = await lessonOf(site, ["Ana"], { pace: "own", closesAt, questions });
      await answer(set.pupils[0], "Black");
      await set.teacher.call(`packs/${set.pack.id}/delete`, {});
      await site.runJobs();
      return set;
    }

    /** Lets days pass, and gives a new instance that has run its jobs. */
    async function after(days, { time }) {
      time.pass(days * DAY);
      await age(days * DAY);
      const site = new Site(storage(), { time });
      await site.runJobs();
      return site;
    }

    test("lasts 30 days with nobody looking, and is then recorded by the tick", async () => {
      let site = new Site(storage());
      const { teacher, pupils, code, report } = await homeworkOn(site, 0x230000);
      // The recorder does this after a write that would have ended the match has failed.
      await storage().live.rooms.settle({ code, number: 99 });
      for (const days of [1, 2, 8, 9, 9.9]) site = await after(days, site);

      const ana = pupils[0].on(site);
      for (const member of [ana, teacher.on(site)]) {
        expect((await member.call("me/rooms")).rooms).toMatchObject([{ code }]);
      }
      const { picture } = (await ana.view()).state.question;
      expect((await site.request(picture.url)).reply).toEqual(png(0x230001));
      await answer(ana, "White");

      for (const days of [0.2, 3, 1]) site = await after(days, site);
      expect(await storage().live.rooms.read(code, 1)).toEqual([]);
      const closed = await report("", teacher.on(site));
      expect(closed.endedAt).toBe(closed.closesAt);
      expect(marksIn(closed)).toEqual([["Ana", true, false]]);
    });

    test("is recorded by a server that was off from its first day until long after its close", async () => {
      const first = new Site(storage());
      const { teacher, report } = await homeworkOn(first, 0x240000);
      const site = await after(PARTY_LIMITS.days + 14, first);
      expect(marksIn(await report("", teacher.on(site)))).toEqual([["Ana", true, null]]);
    });

    test("that is deleted takes its room with it, on every instance", async () => {
      const site = new Site(storage());
      const { teacher, pupils, code, matchId } = await homeworkOn(site, 0x250000);
      const there = new Site(storage(), { time: site.time });
      const { legal } = await pupils[0].on(there).view();
      await teacher.call(`matches/${matchId}/report/delete`, {});
      expect((await storage().live.rooms.members(code, [pupils[0].id])).size).toBe(0);
      expect((await pupils[0].on(there).act(legal[0])).error).toBe("room-not-found");
    });
  });
}
