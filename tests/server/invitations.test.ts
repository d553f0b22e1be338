import fc from "fast-check";
import { describe, expect, test, vi } from "vitest";
import { CODE_ALPHABET, CODE_LENGTH } from "@/lib/rooms/code";
import { isGenuine, keyFor } from "@/lib/server/invitation-key";
import { LIMITS } from "@/lib/server/limits";
import { exhaust, wrongCode } from "../support/crowd";
import { shoot } from "../support/fleets";
import { Site } from "../support/site";
import { range, tally, twoSites } from "../support/sites";
import { embeddedStorage, withRooms } from "../support/storage";
import { HOUR } from "../support/time";

const storage = embeddedStorage();
// Codes are hashed from the secret, so with a fixed one no `wrongCode` is ever a room's.
const OPTIONS = { env: { AUTH_SECRET: "the same on every run" } };
const newSite = (store = storage()) => new Site(store, OPTIONS);
const statuses = async (...replies) => (await Promise.all(replies)).map(({ status }) => status);

async function keyOf(member) {
  const { url } = await member.call(`room/invite?code=${member.code}`);
  return new URL(url).searchParams.get("key");
}

async function exhaustCodes(site) {
  for (const kind of [undefined, "guest", "account"])
    await exhaust(site, LIMITS.wrongCodes, { kind });
}

describe("wrong codes", () => {
  test("one address that guesses all day has under 1 chance in 500 of finding a room", () => {
    const { max, windowMs } = LIMITS.wrongCodes;
    const kindsOfCaller = 3;
    const guesses = (kindsOfCaller * max * 24 * HOUR) / windowMs;
    expect(guesses / CODE_ALPHABET.length ** CODE_LENGTH).toBeLessThan(1 / 500);
  });

  test("a pupil who guesses is stopped, and their neighbours still type the right code", async () => {
    const site = newSite();
    const { code, bea } = await site.lobby();
    const prankster = await site.guest("Prankster");
    const replies = [];
    for (const n of range(300)) replies.push(await prankster.in(wrongCode(n)).state());
    expect(tally(replies)).toEqual({ "room-not-found": 30, "rate-limited": 270 });
    const right = [prankster.in(code).state(), site.spectator(code).state(), bea.post("join")];
    expect(await statuses(...right)).toEqual([429, 200, 200]);
  });

  test("a scanner learns nothing more and reads no room, while those seated play on", async () => {
    const read = vi.fn(storage().live.rooms.read);
    const site = newSite(withRooms(storage(), () => ({ read })));
    const { code, ana } = await site.battle();
    await exhaustCodes(site);

    read.mockClear();
    for (const scanner of [site.spectator(), await site.guest()]) {
      for (const query of [{}, { key: "0".repeat(32) }]) {
        const tries = [code, wrongCode(1)].map((each) => scanner.in(each).state(query));
        expect(await statuses(...tries)).toEqual([429, 429]);
      }
      expect((await scanner.in(code).post("join")).status).toBe(429);
    }
    expect(read).not.toHaveBeenCalled();
    expect((await ana.act(shoot(0, 0))).status).toBe(200);
  });

  test("guesses that are sent together get no more answers than the limit allows", async () => {
    const site = newSite();
    const { code } = await site.lobby();
    await site.spectator(code).state();
    await exhaust(site, LIMITS.wrongCodes, { leaving: 10 });
    const guesses = [...range(50).map(wrongCode), code].map((each) => site.spectator(each).state());
    expect(tally(await Promise.all(guesses))).toEqual({ "room-not-found": 10, "rate-limited": 41 });
  });

  test("the same wrong code counts once", async () => {
    const site = newSite();
    await exhaust(site, LIMITS.wrongCodes, { leaving: 2 });
    const seen = [];
    for (const n of [1, 1, 1, 2, 1]) seen.push((await site.spectator(wrongCode(n)).state()).status);
    expect(seen).toEqual([404, 404, 404, 404, 429]);
  });
});

describe("an invitation's key", () => {
  test("lets its holder watch, share and join on any instance, whatever others have typed", async () => {
    const [here, site] = twoSites(storage(), OPTIONS);
    const { code, ana, bea } = await here.lobby();
    const key = await keyOf(ana);
    await exhaustCodes(site);
    const tv = site.spectator(code);
    expect(await statuses(tv.state(), bea.on(site).post("join"))).toEqual([429, 429]);

    const { view } = await tv.state({ key });
    const held = tv.state({ key, since: view.version, wait: 25 });
    expect((await tv.call(`room/invite?code=${code}&key=${key}`)).url).toContain(`?key=${key}`);
    expect((await bea.on(site).post("join", { key })).view.seat).toBe(1);
    expect((await held).view.players[1].name).toBe("Bea");
  });

  test("is given to a spectator who typed the code, and is nobody's identity", async () => {
    const site = newSite();
    const { code, ana } = await site.battle();
    const { key } = await site.spectator(code).state();
    expect(key).toBe(await keyOf(ana));
    expect((await site.spectator(code).state({ key })).view.seat).toBeNull();
    const body = { code, action: shoot(0, 0) };
    const moves = [{}, { token: key }, { token: (await site.guest()).token }].map((identity) =>
      site.request(`/api/room/act?key=${key}`, { body, ...identity }),
    );
    expect(await statuses(...moves)).toEqual([401, 401, 403]);
  });

  test("opens no other room, nor a later one with the same code", async () => {
    const site = newSite();
    const ana = await site.guest("Ana");
    const { code } = await ana.create({ id: "the same code" });
    const key = await keyOf(ana);
    const other = await site.lobby();
    await exhaustCodes(site);
    expect((await site.spectator(other.code).state({ key })).status).toBe(429);

    site.time.pass(72 * HOUR);
    expect((await site.spectator(code).state({ key })).error).toBe("room-not-found");
    site.time.pass(HOUR);
    await site.runJobs();
    expect((await ana.create({ id: "the same code" })).code).toBe(code);
    const keys = [key, await keyOf(ana)].map((key) => site.spectator(code).state({ key }));
    expect(await statuses(...keys)).toEqual([404, 200]);
  });

  test("that was cut short leaves the code to work alone", async () => {
    const { ana, bea } = await newSite().lobby();
    expect((await bea.post("join", { key: (await keyOf(ana)).slice(0, 9) })).status).toBe(200);
  });

  test("is not given to a stranger, whose link is the same whether or not there is a room", async () => {
    const site = newSite();
    const { code, bea } = await site.lobby();
    for (const stranger of [site.spectator(), bea]) {
      for (const each of [code, wrongCode(1)]) {
        const { reply } = await stranger.call(`room/invite?code=${each}&key=${"0".repeat(32)}`);
        expect(reply).toEqual({ url: `http://localhost:3000/r/${each}` });
      }
    }
  });

  test("is no longer genuine with any digit changed, another code or another secret", () => {
    const digit = fc.constantFrom(..."0123456789abcdefA é");
    fc.assert(
      fc.property(fc.string(), fc.nat(31), digit, (id, place, other) => {
        const key = keyFor({ code: "ABCDE", id }, "secret");
        const changed = [...key].with(place, other).join("");
        expect(isGenuine(changed, "ABCDE", "secret")).toBe(changed === key);
        expect(isGenuine(key, "ABCDF", "secret")).toBe(false);
        expect(isGenuine(key, "ABCDE", "another")).toBe(false);
      }),
    );
  });
});

describe("a day after a member's last visit", () => {
  /** A flag that falls after an hour keeps the room open for an hour more than that day. */
  async function forgottenRoom() {
    const [site, other] = twoSites(storage(), OPTIONS);
    const { code, ana } = await site.battle({ clock: { type: "turn", seconds: 3600 } });
    const key = await keyOf(ana);
    site.time.pass(24 * HOUR - 1);
    const watching = [site, other].map((each) => each.spectator(code).state());
    expect(await statuses(...watching)).toEqual([200, 200]);
    site.time.pass(1);
    return { site, other, code, ana, key };
  }

  test("the code is a wrong one to a stranger on every route, and the key still works", async () => {
    const { site, code, key } = await forgottenRoom();
    const stranger = (await site.guest("Cleo")).in(code);
    const tries = [
      stranger.state(),
      stranger.state({ since: 1000, wait: 25 }),
      stranger.post("join"),
      stranger.act(shoot(0, 0)),
    ];
    expect(tally(await Promise.all(tries))).toEqual({ "room-not-found": 4 });
    expect((await stranger.state({ key })).status).toBe(200);

    await exhaust(site, LIMITS.wrongCodes, { leaving: 1 });
    const guess = async (each) => (await site.spectator(each).state()).status;
    expect([await guess(wrongCode(1)), await guess(code)]).toEqual([404, 429]);
  });

  test("a member still gets in, which makes the code work again on every instance", async () => {
    const { site, other, code, ana } = await forgottenRoom();
    expect((await other.spectator(code).state()).status).toBe(404);
    expect((await ana.state()).view.seat).toBe(0);
    const watching = [site, other].map((each) => each.spectator(code).state());
    expect(await statuses(...watching)).toEqual([200, 200]);
  });
});

test("checking who may come in does not take a member for away on an instance new to the room", async () => {
  const [site, other] = twoSites(storage(), OPTIONS);
  const { ana } = await site.lobby();
  const { version } = await ana.view();
  site.time.pass(HOUR);
  expect((await ana.on(other).view()).version).toBe(version);
});
