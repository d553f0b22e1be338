import { createHash } from "node:crypto";
import { beforeEach, describe, expect, test, vi } from "vitest";
import { MB } from "@/lib/games/questions/pack-limits";
import { PICTURE_LIMITS } from "@/lib/questions/packs/pictures";
import { LIMITS } from "@/lib/server/limits";
import { shelve } from "../packs/packs";
import { illustrated, inline, png } from "../support/pictures";
import { PASSWORD, Site } from "../support/site";
import { range, tally, twoSites } from "../support/sites";
import { HOUR, MINUTE } from "../support/time";

const DAY = 24 * HOUR;
const NOWHERE = "/api/pictures/00000000-0000-4000-8000-000000000000";
const FILES = {
  "image/png": png(),
  "image/gif": Buffer.from("R0lGODlhAQABAIAAAAAAAP///yH5BAEAAAAALAAAAAABAAEAAAIBRAA7", "base64"),
  "image/webp": Buffer.from("UklGRhoAAABXRUJQVlA4TA0AAAAvAAAAEAcQERGIiP4HAA==", "base64"),
  "image/jpeg": Buffer.from("ffd8ffc0000b080001000101011100ffd9", "hex"),
};

const upload = (owner, file) => owner.call("pictures", file);
const addressOf = async (owner, file) => (await upload(owner, file)).picture.url;
const save = (maker, ...urls) =>
  maker.call("packs", { name: "Dots", questions: illustrated(...urls) });
const urlsIn = async (maker, { id }) =>
  (await maker.call(`packs/${id}`)).questions.map(({ picture }) => picture.url);

/** What every SQL database must do with pictures. */
export function picturesContract(storage) {
  const execute = (statement) =>
    storage().database.query(async (db) => (await db.execute(statement)).rows);
  /** Makes a picture count as that large, which is quicker than to upload so much. */
  const inflate = (url, bytes) =>
    execute(`update pictures set bytes = ${bytes} where id = '${url.split("/").at(-1)}'`);
  const statusAfter = async (site, ms, url) => {
    site.time.pass(ms);
    await site.runJobs();
    return (await site.request(url)).status;
  };

  describe("pictures", () => {
    beforeEach(() => execute("truncate pictures"));

    test("each type is served as it came, to anyone, as what its bytes are, and for good", async () => {
      const [here, there] = twoSites(storage());
      const ana = await here.guest("Ana");
      for (const [type, file] of Object.entries(FILES)) {
        const claimed = { body: file, token: ana.token, headers: { "content-type": "text/html" } };
        const { picture } = await here.request("/api/pictures", claimed);
        expect(picture).toMatchObject({ type, bytes: file.length });
        const { reply, headers } = await there.request(picture.url, { token: "wrong" });
        expect(reply).toEqual(file);
        expect(Object.fromEntries(headers)).toMatchObject({
          "content-type": type,
          "x-content-type-options": "nosniff",
          "cache-control": expect.stringMatching(/^public, max-age=31536000,.* immutable$/),
          "content-security-policy": expect.stringContaining("sandbox"),
        });
      }
    });

    test("an address is the same for a retry, and tells nobody else which picture it is", async () => {
      const site = new Site(storage());
      const [ana, bea] = [await site.guest("Ana"), await site.account("Bea")];
      const urls = await Promise.all(range(4).map(() => addressOf(ana, png())));
      expect(new Set(urls).size).toBe(1);
      expect(await addressOf(bea, png())).not.toBe(urls[0]);
      const hash = createHash("sha256").update(png()).digest("hex");
      expect(urls[0]).not.toContain(hash.slice(0, 8));
    });

    test("only a person may upload, and a missing picture is not cached", async () => {
      const site = new Site(storage());
      expect((await site.request("/api/pictures", { body: png() })).status).toBe(401);
      expect((await upload(await site.bot("Robo"), png())).error).toBe("people-only");
      for (const url of [NOWHERE, "/api/pictures/flag.png"]) {
        const { error, headers } = await site.request(url);
        expect([error, headers.get("cache-control")]).toEqual(["picture-not-found", "no-store"]);
      }
    });

    test.each([
      ["an SVG", Buffer.from('<svg xmlns="http://www.w3.org/2000/svg"/>'), "not-a-picture"],
      ["a page", Buffer.from("<!doctype html><p>Hello"), "not-a-picture"],
      ["nothing", Buffer.alloc(0), "not-a-picture"],
      ["half a header", png().subarray(0, 20), "not-a-picture"],
      ["no pixels", png(0, { width: 0 }), "not-a-picture"],
      ["too many pixels", png(0, { width: 5001, height: 5000 }), "picture-too-large"],
      ["too many bytes", png(0, { bytes: PICTURE_LIMITS.bytes + 1 }), "picture-too-large"],
    ])("%s is refused, alone or in a pack", async (_, file, error) => {
      const ana = await new Site(storage()).guest("Ana");
      expect((await upload(ana, file)).error).toBe(error);
      expect(await save(ana, inline(png()), inline(file))).toMatchObject({
        error,
        message: expect.stringContaining("question 2"),
      });
      expect((await ana.call("packs")).packs).toEqual([]);
    });

    test("a save that is refused keeps none of its pictures", async () => {
      const ana = await new Site(storage()).guest("Ana");
      const { id } = await shelve(ana);
      const stale = { name: "Dots", questions: illustrated(inline(png())), revision: "old" };
      expect((await ana.call(`packs/${id}/edit`, stale)).error).toBe("pack-changed");
      expect((await save(ana, inline(png()), NOWHERE)).error).toBe("picture-not-found");
      expect(await execute("select id from pictures")).toEqual([]);
    });

    test("500 phones at one address cost one read, even when that address has no reads left", async () => {
      const site = new Site(storage());
      const ana = await site.guest("Ana");
      const [url, other] = [await addressOf(ana, png(1)), await addressOf(ana, png(2))];
      const { pictureReads } = LIMITS;
      await site.app.services.limiter.spend(pictureReads, site.address, pictureReads.max - 1);
      const reads = vi.spyOn(site.app.storage.database, "query");
      const replies = await Promise.all(range(500).map(() => site.request(url)));
      expect(tally(replies)).toEqual({ ok: 500 });
      expect(reads.mock.calls.length).toBe(1);
      reads.mockRestore();

      await site.request(NOWHERE);
      expect((await site.request(other)).status).toBe(429);
      expect((await site.request(url)).status).toBe(200);
    });

    test("a save stores data URLs once, and neither the pack nor a view holds one", async () => {
      const site = new Site(storage());
      const ana = await site.guest("Ana");
      const questions = illustrated(inline(png(1), "image/gif"), inline(png(1)), inline(png(2)));
      for (const { picture } of questions) picture.alt = "";
      const pack = await shelve(ana, questions);
      const urls = await urlsIn(ana, pack);
      const files = await Promise.all(urls.map(async (url) => (await site.request(url)).reply));
      expect(files).toEqual([png(1), png(1), png(2)]);
      expect(urls[1]).toBe(urls[0]);
      const again = await ana.call(`packs/${pack.id}/edit`, { name: pack.name, questions });
      expect(again.pack.revision).toBe(pack.revision);

      const { question } = await ana.call("game/survival/start", { pack: pack.id });
      expect(urls).toContain(question.picture.url);
      expect(question.picture.alt).toBe("The question’s picture");
    });

    test("a pack takes no outside address, and says which picture is gone", async () => {
      const ana = await new Site(storage()).guest("Ana");
      const outside = ["https://example.com/a.png", "//example.com/api/pictures/a"];
      for (const url of [...outside, "/api/pictures/../me", `${NOWHERE}?a`, "data:text/html,Hi"]) {
        expect((await save(ana, url)).error, url).toBe("invalid-request");
      }
      expect(await save(ana, inline(png()), NOWHERE)).toMatchObject({
        error: "picture-not-found",
        message: expect.stringContaining("question 2"),
      });
    });

    test("someone else's picture is copied into the saver's quota, and outlasts its first owner", async () => {
      const site = new Site(storage());
      const [ana, bea, eva] = [await site.account("Ana"), await site.guest(), await site.guest()];
      const url = await addressOf(ana, png(1));
      await inflate(await addressOf(eva, png(2)), PICTURE_LIMITS.quotaBytes);
      expect((await save(eva, url)).error).toBe("picture-quota");

      const [copy] = await urlsIn(bea, (await save(bea, url)).pack);
      await ana.call("account/delete", { password: PASSWORD });
      expect(await statusAfter(site, 2 * MINUTE, url)).toBe(404);
      expect((await site.request(copy)).reply).toEqual(png(1));
    });

    test("uploads at once share the last of a quota, and deleting a pack makes room at once", async () => {
      const ana = await new Site(storage()).guest("Ana");
      const large = await addressOf(ana, png(9));
      const { pack } = await save(ana, large);
      await inflate(large, PICTURE_LIMITS.quotaBytes - 2500);
      const replies = await Promise.all(range(4).map((n) => upload(ana, png(n, { bytes: 1000 }))));
      expect(tally(replies)).toEqual({ ok: 2, "picture-quota": 2 });

      await ana.call(`packs/${pack.id}/delete`, {});
      expect((await upload(ana, png(5, { bytes: 1000 }))).status).toBe(200);
    });

    test("a picture that has left the quota must fit in it to come back", async () => {
      const ana = await new Site(storage()).guest("Ana");
      const url = await addressOf(ana, png(1));
      await ana.call(`packs/${(await save(ana, url)).pack.id}/delete`, {});
      const filler = await addressOf(ana, png(2));
      await inflate(filler, PICTURE_LIMITS.quotaBytes);
      expect((await save(ana, url)).error).toBe("picture-quota");
      await inflate(filler, 1);
      expect(await urlsIn(ana, (await save(ana, url)).pack)).toEqual([url]);
    });

    test("a pack's limits count a picture each time it is used, so that its export can be read", async () => {
      const { inPack, packBytes, fileBytes } = PICTURE_LIMITS;
      expect((packBytes * 4) / 3 + 5 * MB).toBeLessThan(fileBytes);
      const ana = await new Site(storage()).guest("Ana");
      const url = await addressOf(ana, png());
      expect((await save(ana, ...Array(inPack + 1).fill(url))).error).toBe("too-many-pictures");
      await inflate(url, packBytes / 2);
      expect((await save(ana, url, url)).status).toBe(200);
      expect((await save(ana, url, url, url)).error).toBe("too-many-pictures");
    });

    test("pictures have their share of the site's budget, and filling it stops no pack", async () => {
      const [here, there] = twoSites(storage(), { env: { GUEST_STORAGE_MB: "1" } });
      const file = png(0, { bytes: 300_000 });
      const url = await addressOf(await here.guest(), file);
      expect((await upload(await there.guest(), file)).error).toBe("guest-storage-full");
      expect((await save(await there.account("Ana"), url)).status).toBe(200);
      expect((await save(await there.guest(), inline(png()))).status).toBe(200);
    });

    test("a draft's picture lasts a week, and a pack's until a week after its last match", async () => {
      const site = new Site(storage());
      const [ana, bea] = [await site.guest("Ana"), await site.guest("Bea")];
      const [draft, saved] = [await addressOf(ana, png(1)), await addressOf(ana, png(2))];
      const { pack } = await save(ana, saved);
      expect(await statusAfter(site, 7 * DAY - HOUR, draft)).toBe(200);
      expect(await statusAfter(site, 2 * HOUR, draft)).toBe(404);
      expect(await statusAfter(site, 30 * DAY, saved)).toBe(200);

      await bea.call("game/survival/start", { pack: pack.link });
      await ana.call(`packs/${pack.id}/delete`, {});
      const statuses = [];
      for (const days of [1, 2, 6, 2]) statuses.push(await statusAfter(site, days * DAY, saved));
      expect(statuses).toEqual([200, 200, 200, 404]);
    });

    test("a guest's pictures follow them into an account, its export and its deletion", async () => {
      const site = new Site(storage());
      const guest = await site.guest("Ana");
      const [draft, saved] = [await addressOf(guest, png(1)), await addressOf(guest, png(2))];
      const { pack } = await save(guest, saved);
      const ana = await site.account("Ana", guest);
      expect(await urlsIn(ana, pack)).toEqual([saved]);
      expect(await addressOf(ana, png(1))).toBe(draft);
      const { pictures } = await ana.call("account/export");
      expect(pictures.map(({ url }) => url).sort()).toEqual([draft, saved].sort());

      expect((await site.request(saved)).status).toBe(200);
      await ana.call("account/delete", { password: PASSWORD });
      expect(await execute("select id from pictures")).toEqual([]);
      expect(await statusAfter(site, 2 * MINUTE, saved)).toBe(404);
    });
  });
}
