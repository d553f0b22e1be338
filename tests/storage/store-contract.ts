import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { LISTED_ROOMS, OUTAGES_KEPT_MS } from "@/lib/server/storage/contract";
import { MINUTE, NOON } from "../support/time";

const event = (id) => ({ type: "back", seat: 0, id, at: NOON });
const ids = (events) => events.map(({ id }) => id);
const range = (length) => Array.from({ length }, (_, index) => index);

let codes = 0;

/** What every store promises, whatever is behind it. */
export function storeContract(storage) {
  const live = () => storage().live;
  const rooms = () => live().rooms;

  async function roomWith(count) {
    const code = `R${++codes}`;
    expect(await rooms().open(code, event("1"))).toBe(true);
    for (let number = 2; number <= count; number++) {
      expect(await rooms().append(code, number, [event(String(number))], false)).toBe(true);
    }
    return code;
  }

  describe("the log", () => {
    test("reads back in order from any number, however long it is", async () => {
      const code = await roomWith(120);
      for (const from of [1, 2, 41, 105, 120, 121]) {
        const expected = range(121 - from).map((index) => String(from + index));
        expect(ids(await rooms().read(code, from))).toEqual(expected);
      }
    });

    test("a code opens once", async () => {
      const code = await roomWith(1);
      expect(await rooms().open(code, event("other"))).toBe(false);
      expect(ids(await rooms().read(code, 1))).toEqual(["1"]);
    });

    test("of twenty writers of one number, one wins and is the one stored", async () => {
      const code = await roomWith(1);
      const won = await Promise.all(
        range(20).map((writer) => rooms().append(code, 2, [event(`w${writer}`)], false)),
      );
      expect(won.filter(Boolean)).toHaveLength(1);
      expect(ids(await rooms().read(code, 2))).toEqual([`w${won.indexOf(true)}`]);
    });

    test("no event is written after a gap, or to a room that is not there", async () => {
      const code = await roomWith(1);
      expect(await rooms().append(code, 3, [event("early")], false)).toBe(false);
      expect(await rooms().append(code, 2, [event("2")], false)).toBe(true);
      expect(ids(await rooms().read(code, 1))).toEqual(["1", "2"]);
      expect(await rooms().append("NONE", 2, [event("lost")], true)).toBe(false);
      expect(await rooms().read("NONE", 1)).toEqual([]);
      expect(await rooms().pending(1000)).not.toContainEqual({ code: "NONE", number: 2 });
    });

    test("of rival groups of any length, one is stored whole and the others not at all", async () => {
      const code = await roomWith(1);
      const groups = range(6).map((writer) =>
        range(1 + ((writer + 2) % 4)).map((each) => event(`w${writer}.${each}`)),
      );
      const won = await Promise.all(groups.map((group) => rooms().append(code, 2, group, false)));
      expect(won.filter(Boolean)).toHaveLength(1);
      expect(await rooms().read(code, 2)).toEqual(groups[won.indexOf(true)]);
    });

    test("only a group's last event is pending", async () => {
      const code = await roomWith(1);
      await rooms().append(code, 2, ["2", "3", "4"].map(event), true);
      const pending = (await rooms().pending(1000)).filter((entry) => entry.code === code);
      expect(pending).toEqual([{ code, number: 4 }]);
      await rooms().settle(pending[0]);
    });

    test("of writes to several rooms at once, one that loses its number fails alone", async () => {
      const write = fc.record({
        offset: fc.constantFrom(0, 0, -1, 1),
        length: fc.integer({ min: 1, max: 3 }),
      });
      const rounds = fc.array(fc.tuple(write, write, write), { minLength: 1, maxLength: 3 });
      const property = fc.asyncProperty(rounds, async (rounds) => {
        const codes = [await roomWith(2), await roomWith(2), await roomWith(2)];
        const logs = codes.map(() => ["1", "2"]);
        for (const [round, writes] of rounds.entries()) {
          const sent = writes.map(({ length }) => range(length).map((each) => `${round}.${each}`));
          const won = await Promise.all(
            writes.map(({ offset }, room) =>
              rooms().append(
                codes[room],
                logs[room].length + 1 + offset,
                sent[room].map(event),
                false,
              ),
            ),
          );
          expect(won).toEqual(writes.map(({ offset }) => offset === 0));
          won.forEach((has, room) => has && logs[room].push(...sent[room]));
        }
        const stored = await Promise.all(codes.map((code) => rooms().read(code, 1)));
        expect(stored.map(ids)).toEqual(logs);
      });
      await fc.assert(property, { numRuns: 15 });
    });

    test("any text in an event comes back as it went in", async () => {
      const code = await roomWith(1);
      const odd = event("'; drop table rooms; --\r\n\u0000\ud800 ñ🦆");
      await rooms().append(code, 2, [odd], false);
      expect(await rooms().read(code, 2)).toEqual([odd]);
    });
  });

  describe("members", () => {
    test.each(["123", "null", '{"a":1}', "O'Hara \\ $1", "李小龙"])(
      "the name %s stays text",
      async (name) => {
        const code = await roomWith(1);
        await rooms().addMember(code, "ana", { name, seenAt: NOON });
        const members = await rooms().members(code, ["ana", "nobody"]);
        expect([...members]).toEqual([["ana", { name, seenAt: NOON }]]);
      },
    );

    test("a touch changes one person's last request, and not the log", async () => {
      const code = await roomWith(1);
      for (const name of ["ana", "bea"])
        await rooms().addMember(code, name, { name, seenAt: NOON });
      await rooms().touch(code, "ana", { name: "ana", seenAt: NOON + 1 });
      const members = await rooms().members(code, ["ana", "bea"]);
      expect(["ana", "bea"].map((id) => members.get(id).seenAt)).toEqual([NOON + 1, NOON]);
      expect(await rooms().read(code, 1)).toHaveLength(1);
      expect((await rooms().members(code, [])).size).toBe(0);
    });

    test("a player's newest rooms are listed, newest first", async () => {
      const joined = [];
      for (const index of range(LISTED_ROOMS + 2)) {
        joined.unshift(await roomWith(1));
        await rooms().addMember(joined[0], "busy", { name: "Busy", seenAt: NOON + index });
      }
      expect(await rooms().roomsOf("busy")).toEqual(joined.slice(0, LISTED_ROOMS));
      expect(await rooms().roomsOf("idle")).toEqual([]);
    });
  });

  test("a match's last event is pending until it is settled", async () => {
    const entry = { code: await roomWith(1), number: 2 };
    await rooms().append(entry.code, 2, [event("2")], true);
    expect(await rooms().pending(1000)).toContainEqual(entry);
    await rooms().settle(entry);
    expect(await rooms().pending(1000)).not.toContainEqual(entry);
    expect(await rooms().read(entry.code, 1)).toHaveLength(2);
  });

  test("the due index gives its earliest entries, each once at its latest time", async () => {
    const { due } = live();
    const [first, second] = [await roomWith(1), await roomWith(1)];
    const entries = [
      { code: second, number: 7, at: 1 },
      { code: first, number: 2, at: 2 },
      { code: second, number: 2, at: 3 },
    ];
    await due.put({ ...entries[2], at: 0 });
    for (const entry of entries.toReversed()) await due.put(entry);
    expect(await due.earliest(2)).toEqual(entries.slice(0, 2));
    await due.remove(entries[0]);
    expect(await due.earliest(2)).toEqual(entries.slice(1));
    for (const entry of entries) await due.remove(entry);
    expect((await due.earliest(1000)).filter(({ at }) => at <= 3)).toEqual([]);
  });

  test("the last heartbeat is kept, and each outage until one comes long after it", async () => {
    const { uptime } = live();
    for (const at of [5, NOON]) await uptime.beat(at);
    expect(await uptime.lastBeat()).toBe(NOON);
    const [old, recent] = [0, 1].map((from) => ({ from, until: from + 10 }));
    const last = { from: 11 + OUTAGES_KEPT_MS, until: 20 + OUTAGES_KEPT_MS };
    const kept = async () => (await uptime.outages()).sort((a, b) => a.from - b.from);
    for (const outage of [old, recent, recent]) await uptime.addOutage(outage);
    expect((await kept()).slice(0, 2)).toEqual([old, recent]);
    await uptime.addOutage(last);
    expect((await kept()).slice(0, 2)).toEqual([recent, last]);
  });

  test("counts made at once are all counted, each key by itself", async () => {
    const tallies = await Promise.all(range(10).map(() => live().count("a", 10 * MINUTE, NOON)));
    expect(tallies.map(({ count }) => count - 1).sort()).toEqual(range(10));
    const { count, resetsAt } = await live().count("b", 10 * MINUTE, NOON);
    expect(count).toBe(1);
    expect(resetsAt).toBeGreaterThan(NOON + 9 * MINUTE);
    expect(resetsAt).toBeLessThanOrEqual(NOON + 10 * MINUTE);
  });

  test("everyone who offers a secret is given the same one", async () => {
    const kept = await Promise.all(["123", "456", "789"].map((each) => live().keepSecret(each)));
    expect(kept).toEqual([expect.any(String), kept[0], kept[0]]);
  });
}
