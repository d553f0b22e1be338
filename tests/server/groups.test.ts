import { describe, expect, onTestFinished, test, vi } from "vitest";
import { fleet } from "@/lib/games/fleet";
import { storageFailure } from "@/lib/server/storage/failure";
import { shoot } from "../support/fleets";
import { optionOf } from "../support/questions";
import { Site } from "../support/site";
import { range, tally } from "../support/sites";
import { embeddedStorage, withRooms } from "../support/storage";
import { HOUR } from "../support/time";

const storage = embeddedStorage();

/** A Party of twelve at its first question. `gate.writes` lists what each later write held. */
async function party() {
  const gate = { writes: [], before: async () => undefined };
  const site = new Site(
    withRooms(storage(), (rooms) => ({
      async append(...write) {
        gate.writes.push(write[2].map(({ type }) => type));
        await gate.before(gate.writes.length);
        return rooms.append(...write);
      },
    })),
  );
  const players = [await site.guest("Ana")];
  const { code } = await players[0].create({ game: "party", rules: { revealSeconds: 0 } });
  while (players.length < 12) {
    players.push((await site.guest()).in(code));
    await players.at(-1).post("join");
  }
  const { step, state } = await players[0].view();
  const answer = (player, details) =>
    player.act({ type: "answer", optionId: optionOf(state.question, true) }, { step, ...details });
  const sent = vi.spyOn(site.app.services.rooms, "send");
  gate.writes.length = 0;

  /** Holds the first write until that many commands have reached the room. */
  const gather = (count, later = async () => undefined) => {
    gate.before = (write) =>
      write === 1 ? expect.poll(() => sent.mock.calls.length).toBe(count) : later(write);
  };
  const answersIn = async () =>
    (await storage().live.rooms.read(code, 1)).filter(({ type }) => type === "acted");
  return { site, players, answer, gate, gather, answersIn };
}

describe("the requests that arrive during a room's write", () => {
  test("share the next one, with the question that they make due", async () => {
    const { players, answer, gate, gather } = await party();
    gather(12);
    expect(tally(await Promise.all(players.map((each) => answer(each))))).toEqual({ ok: 12 });
    expect(gate.writes).toEqual([["acted"], [...Array(11).fill("acted"), "dealt"]]);
  });

  test("are refused one by one, and a repeated one is stored once", async () => {
    const { players, answer, gate, gather } = await party();
    const [ana, bea, carla, dani] = players;
    gather(5);
    const replies = await Promise.all([
      answer(ana),
      answer(bea, { id: "twice" }),
      answer(carla, { step: "long ago" }),
      answer(bea, { id: "twice" }),
      answer(dani),
    ]);
    expect(replies.map(({ error }) => error ?? "ok")).toEqual(["ok", "ok", "too-late", "ok", "ok"]);
    expect(gate.writes).toEqual([["acted"], ["acted", "acted"]]);
  });

  test("are all decided again if another instance has taken their number", async () => {
    const { site, players, answer, gather, answersIn } = await party();
    const [ana, bea, carla] = players;
    const there = new Site(storage(), { time: site.time });
    gather(3, async (write) => write === 2 && answer(bea.on(there)));
    const replies = await Promise.all([ana, bea, carla].map((each) => answer(each)));
    expect(replies.map(({ status }) => status)).toEqual([200, 409, 200]);
    expect((await answersIn()).map(({ seat }) => seat)).toEqual([0, 1, 2]);
  });

  test("are not answered, and leave no trace, if their write fails", async () => {
    const { players, answer, gather, answersIn } = await party();
    gather(12, () => Promise.reject(storageFailure("It", "down")));
    const replies = await Promise.all(players.map((each) => answer(each)));
    expect(tally(replies)).toEqual({ ok: 1, "storage-unreachable": 11 });
    expect(await answersIn()).toHaveLength(1);
    expect((await players[1].view()).toAct).toEqual(range(12).slice(1));
  });
});

test("a long run of due work is written a little at a time, and once if a write loses", async () => {
  const writes = [];
  const site = new Site(
    withRooms(storage(), (rooms) => ({
      async append(...write) {
        // The third write is stored and yet reported lost, as when a client sends it twice.
        return (await rooms.append(...write)) && writes.push(write[2].length) !== 3;
      },
    })),
  );
  const ana = await site.guest("Ana");
  const computers = Array(11).fill("easy");
  const { code } = await ana.create({ game: "party", computers, rules: { rounds: 10 } });
  site.time.pass(HOUR);
  const { phase, version } = await ana.view();
  expect([phase, Math.max(...writes), writes.length > 5]).toEqual(["finished", 20, true]);
  const log = await storage().live.rooms.read(code, 1);
  expect([log.length, log.filter(({ type }) => type === "dealt").length]).toEqual([version, 10]);
});

test("moves in different rooms share one statement", async () => {
  const site = new Site(storage());
  const battles = [await site.battle(), await site.battle(), await site.battle()];
  const query = vi.spyOn(storage().database, "query");
  onTestFinished(() => query.mockRestore());
  const replies = await Promise.all(battles.map(({ ana }) => ana.act(shoot(0, 0))));
  expect([tally(replies), query.mock.calls.length]).toEqual([{ ok: 3 }, 1]);
});

test("a move is applied once", async () => {
  const { ana } = await new Site(storage()).battle();
  const apply = vi.spyOn(fleet, "apply");
  onTestFinished(() => apply.mockRestore());
  expect((await ana.act(shoot(0, 0))).status).toBe(200);
  expect(apply).toHaveBeenCalledOnce();
});
