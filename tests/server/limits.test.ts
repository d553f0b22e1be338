import { describe, expect, test } from "vitest";
import { ENDPOINTS } from "@/lib/server/endpoints";
import { bucketsOf, LIMITS } from "@/lib/server/limits";
import { RIVERS } from "../packs/packs";
import { Crowd, exhaust, wrongCode } from "../support/crowd";
import { newAddress, PASSWORD, Site } from "../support/site";
import { range, tally } from "../support/sites";
import { embeddedStorage } from "../support/storage";

const storage = embeddedStorage();
// Codes are hashed from the secret, so with a fixed one no `wrongCode` is ever a room's.
const newSite = (env) => new Site(storage(), { env: { AUTH_SECRET: "fixed", ...env } });
const times = (length, task) => Promise.all(range(length).map(task));

describe("1,000 people behind one address, in the same instant,", () => {
  const PEOPLE = 1000;

  test("each start a solo game, and their teacher opens a room", async () => {
    const school = await new Crowd(newSite()).of(PEOPLE);
    expect(await school.each("game/survival/start", {})).toEqual({ ok: PEOPLE });
    expect((await (await school.site.guest("Teacher")).create()).status).toBe(200);
  });

  test("each mistype a code twice, leave a tab on a closed room, and then get in", async () => {
    const school = await new Crowd(newSite()).of(PEOPLE);
    const { code } = await school.site.lobby();
    for (const typo of [0, PEOPLE]) {
      const replies = await school.each((pupil) => `room/state?code=${wrongCode(typo + pupil)}`);
      expect(replies).toEqual({ "room-not-found": PEOPLE });
    }
    for (const _ of range(4)) {
      const replies = await school.each(`room/state?code=${wrongCode(2 * PEOPLE)}`);
      expect(replies, `time ${_}`).toEqual({ "room-not-found": PEOPLE });
    }
    expect(await school.each(`room/state?code=${code}`)).toEqual({ ok: PEOPLE });
  });

  test("each read a file of questions, save it, and open the teacher's pack", async () => {
    const school = await new Crowd(newSite()).of(PEOPLE);
    const content = { name: "Rivers", questions: RIVERS };
    const { pack } = await (await school.site.guest("Teacher")).call("packs", content);
    expect(await school.each("packs/preview", content)).toEqual({ ok: PEOPLE });
    expect(await school.each("packs", content)).toEqual({ ok: PEOPLE });
    expect(await school.each(`shared-packs/${pack.link}`)).toEqual({ ok: PEOPLE });
  });

  test("each open a replay, upload a game and report a question", async () => {
    const school = await new Crowd(newSite()).of(PEOPLE);
    const { code, ana } = await school.site.battle();
    const { view } = await ana.act({ type: "resign" });
    expect(await school.each(`matches/${view.matchId}/replay`)).toEqual({ ok: PEOPLE });
    // These two are counted before they are looked at, so the refusal shows that they got that far.
    expect(await school.each("me/upload", { log: [] })).toEqual({ "invalid-log": PEOPLE });
    const report = { code, questionId: "none", reason: "wrong" };
    expect(await school.each("questions/report", report)).toEqual({ "not-a-player": PEOPLE });
  });

  test("each have the engine think for a whole game of Y, at a second a move", async () => {
    const { app, address } = newSite();
    const gameMs = 23 * 1000;
    for (const pupil of range(PEOPLE)) {
      const spent = await app.searchBudget.spend(address, gameMs, async () => "found");
      expect(spent.ok, `pupil ${pupil}`).toBe(true);
    }
  });

  test("each ask for an account", async () => {
    const school = await new Crowd(newSite()).of(PEOPLE);
    const form = () => ({ email: newAddress(), password: PASSWORD, name: "Ana" });
    expect(await school.each("account/register", form)).toEqual({ ok: PEOPLE });
  });
});

test("every limit by address gives each of 1,000 people five tries, and one of them a tenth at most", () => {
  for (const { name, limits: { byAddress, byPlayer } = {} } of ENDPOINTS) {
    if (!byAddress) continue;
    expect(byAddress.max, name).toBeGreaterThanOrEqual(5000);
    if (!byPlayer) continue;
    const most = byPlayer.max * Math.ceil(byAddress.windowMs / byPlayer.windowMs);
    expect(most, name).toBeLessThanOrEqual(byAddress.max / 10);
  }
});

test("a player who creates rooms too fast must wait, and their neighbours need not", async () => {
  const site = newSite();
  const ana = await site.guest("Ana");
  const { max, windowMs } = LIMITS.roomsByPlayer;
  expect(tally(await times(max, () => ana.create()))).toEqual({ ok: max });
  const refused = await ana.create();
  expect([refused.status, refused.code]).toEqual([429, "RATE_LIMITED"]);
  expect(refused.headers.get("retry-after")).toBe("60");
  expect((await (await site.guest("Bea")).create()).status).toBe(200);
  site.time.pass(windowMs);
  expect((await ana.create()).status).toBe(200);
});

test("new guests and a claimed address do not get round the limit by address", async () => {
  const site = newSite();
  await exhaust(site, LIMITS.roomsByAddress, { kind: "guest", leaving: 3 });
  const create = async (n) => {
    const { token } = await site.guest();
    const headers = { "x-forwarded-for": `203.0.113.${n}` };
    return site.request("/api/room/create", { token, headers });
  };
  expect(tally(await times(5, create))).toEqual({ ok: 3, "rate-limited": 2 });
});

test("a program with no token shuts out no guest, and one that makes guests no account", async () => {
  const site = newSite();
  const [guest, account] = [await site.guest("Ana"), await site.account("Bea")];
  const statuses = async () => {
    const replies = [site.request("/api/room/create"), guest.create(), account.create()];
    return (await Promise.all(replies)).map(({ status }) => status);
  };
  await exhaust(site, LIMITS.roomsByAddress);
  expect(await statuses()).toEqual([429, 200, 200]);
  await exhaust(site, LIMITS.roomsByAddress, { kind: "guest", leaving: 1 });
  expect(await statuses()).toEqual([429, 429, 200]);
});

test("an amount that does not fit spends nothing", async () => {
  const site = newSite();
  const limit = { name: "amounts", max: 10, windowMs: 1000 };
  const buckets = bucketsOf({ byAddress: limit }, { caller: null, address: site.address });
  const fits = [];
  for (const amount of [6, 6, 4, 1]) {
    fits.push((await site.app.services.limiter.spendEach(buckets, amount)) === null);
  }
  expect(fits).toEqual([true, false, true, false]);
});

test("RATE_LIMITS=off lifts them", async () => {
  const ana = await newSite({ RATE_LIMITS: "off" }).guest("Ana");
  const rooms = LIMITS.roomsByPlayer.max + 1;
  expect(tally(await times(rooms, () => ana.create()))).toEqual({ ok: rooms });
  const guesses = await times(100, (n) => ana.in(wrongCode(n)).state());
  expect(tally(guesses)).toEqual({ "room-not-found": 100 });
});
