import files from "node:fs/promises";
import { syncBuiltinESMExports } from "node:module";
import { beforeEach, expect, onTestFinished, test, vi } from "vitest";
import { MB } from "@/lib/games/questions/pack-limits";
import { LIMITS } from "@/lib/server/limits";
import { deviceLog } from "../support/device";
import { Site } from "../support/site";
import { range, tally, twoSites } from "../support/sites";
import { embeddedStorage } from "../support/storage";
import { HOUR, MINUTE } from "../support/time";
import { RIVERS } from "./packs";

const storage = embeddedStorage();
/** A tenth of each is for large packs, so that part holds four of 250 KB. */
const env = { GUEST_STORAGE_MB: "10", ACCOUNT_STORAGE_MB: "10" };

const ofKilobytes = (size) => Array(size).fill({ text: "?".repeat(1000), value: 1 });
const LARGE = ofKilobytes(250);
const save = (maker, questions) => maker.call("packs", { name: "Pack", questions });
const saveAsNewGuest = async (site, questions) => save(await site.guest(), questions);

beforeEach(() =>
  storage().database.query((db) =>
    db.execute("truncate packs, pack_revisions, question_reports cascade"),
  ),
);

test("guests at any address share one budget, and filling it stops no small pack or account", async () => {
  const site = new Site(storage(), { env });
  const flood = await Promise.all(range(10).map(() => saveAsNewGuest(site, LARGE)));
  expect(tally(flood)).toEqual({ ok: 4, "guest-storage-full": 6 });
  const elsewhere = new Site(storage(), { env });
  expect((await saveAsNewGuest(elsewhere, LARGE)).error).toBe("guest-storage-full");
  expect((await site.request("/api/health")).missing).toMatchObject([
    { setting: "GUEST_STORAGE_MB" },
  ]);

  expect((await saveAsNewGuest(site, RIVERS)).status).toBe(200);
  expect((await save(await site.account("Ana"), LARGE)).status).toBe(200);
  for (const { pack } of flood.filter(({ pack }) => pack)) {
    expect((await site.request(`/api/shared-packs/${pack.link}`)).status).toBe(200);
  }
});

test("accounts have a budget too", async () => {
  const ana = await new Site(storage(), { env }).account("Ana");
  const replies = await Promise.all(range(5).map(() => save(ana, LARGE)));
  expect(tally(replies)).toEqual({ ok: 4, "storage-full": 1 });
});

test("replaced and deleted questions count for as long as they are kept", async () => {
  const [site, other] = twoSites(storage(), { env });
  const ana = await site.guest("Ana");
  const { pack } = await save(ana, LARGE);
  const errors = [];
  for (const name of ["a", "b", "c", "d"]) {
    errors.push((await ana.call(`packs/${pack.id}/edit`, { name, questions: LARGE })).error);
  }
  expect(errors).toEqual([undefined, undefined, undefined, "guest-storage-full"]);
  expect((await ana.call(`packs/${pack.id}/delete`, {})).status).toBe(200);
  expect((await save(ana.on(other), LARGE)).error).toBe("guest-storage-full");

  site.time.pass(HOUR + MINUTE);
  await site.runJobs();
  expect((await save(ana, LARGE)).status).toBe(200);
});

test("a save that is repeated succeeds with the budget full, and one that fails takes none of it", async () => {
  const ana = await new Site(storage(), { env }).guest("Ana");
  const content = { name: "Pack", questions: LARGE };
  for (const n of range(5)) {
    expect((await ana.call(`packs/${n}/edit`, content)).error).toBe("pack-not-found");
  }
  for (const id of ["a", "b", "c", "d", "d"]) {
    expect((await ana.call("packs", { ...content, id })).status).toBe(200);
  }
});

test("a visitor who stores all that an address may in a day does not stop the next one's pack", async () => {
  const site = new Site(storage());
  const { storedByAddress } = LIMITS;
  const guests = `large-packs:guest@${site.address}`;
  await site.app.services.limiter.spend(storedByAddress, guests, storedByAddress.max - 600);
  const replies = [];
  for (const size of [250, 250, 250, 70])
    replies.push(await saveAsNewGuest(site, ofKilobytes(size)));
  expect(replies.map(({ status }) => status)).toEqual([200, 200, 429, 200]);
  expect((await saveAsNewGuest(site, ofKilobytes(60))).status).toBe(200);
});

test.each([
  [600, [200, 200, 200, 200]],
  [400, [409, 200, 200, 200]],
  [200, [409, 503, 200, 200]],
  [90, [409, 503, 409, 200]],
  [40, [409, 503, 409, 503]],
])("with %i MB free, a guest's and an account's large and small packs get %j", async (mb, all) => {
  const site = new Site(storage());
  const makers = [await site.guest("Ana"), await site.account("Bea")];
  const statfs = vi.spyOn(files, "statfs").mockResolvedValue({ bavail: mb, bsize: MB });
  syncBuiltinESMExports();
  onTestFinished(() => {
    statfs.mockRestore();
    syncBuiltinESMExports();
  });
  const saves = [LARGE, RIVERS].flatMap((questions) => makers.map((each) => save(each, questions)));
  expect((await Promise.all(saves)).map(({ status }) => status)).toEqual(all);
});

test("reports of questions take from the budget", async () => {
  const site = new Site(storage(), { env: { GUEST_STORAGE_MB: "0" } });
  const errors = [];
  for (const player of [await site.guest("Ana"), await site.account("Bea")]) {
    const { matchId, question } = await player.call("game/survival/start", {});
    const named = { matchId, questionId: question.id };
    await player.call("game/survival/answer", {
      ...named,
      selectedOptionId: question.options[0].id,
    });
    errors.push((await player.call("questions/report", { ...named, reason: "wrong" })).error);
  }
  expect(errors).toEqual(["guest-storage-full", undefined]);
});

test("uploaded games take from the budget, on every instance", async () => {
  const [site, other] = twoSites(storage(), { env: { GUEST_STORAGE_MB: "2" } });
  const upload = (player, log) => player.call("me/upload", { log });
  const ana = await site.guest("Ana");
  const { matchId } = await upload(ana, deviceLog({ series: 1 }));
  await storage().database.query((db) =>
    db.execute(`update matches set log = log || repeat(' ', ${MB / 2}) where id = '${matchId}'`),
  );
  const next = deviceLog({ series: 2 });
  expect((await upload(ana.on(other), next)).error).toBe("guest-storage-full");
  expect((await upload(await other.account("Bea"), next)).status).toBe(200);
});
