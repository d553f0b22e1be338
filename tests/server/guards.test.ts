import { describe, expect, test, vi } from "vitest";
import { MAX_BODY_BYTES } from "@/lib/server/http/body";
import { LIMITS } from "@/lib/server/limits";
import { shoot } from "../support/fleets";
import { Site } from "../support/site";
import { embeddedStorage, withRooms } from "../support/storage";

const storage = embeddedStorage();
const newSite = (env) => new Site(storage(), { env });
const times = (length, task) => Promise.all(Array.from({ length }, task));
const distinct = (answers) => [...new Set(answers.map(({ status }) => status))];

describe("identity", () => {
  async function browser(site) {
    const { headers, player } = await site.request("/api/guest", { body: { name: "Ana" } });
    return {
      player,
      set: headers.get("set-cookie"),
      cookie: headers.get("set-cookie").split(";")[0],
    };
  }

  test("a browser is known by an HttpOnly cookie, on any instance and under a new name", async () => {
    const { player, set, cookie } = await browser(newSite());
    expect(set).toMatch(/; HttpOnly; SameSite=Lax$/);
    const headers = { cookie: `other=1; ${cookie}` };
    const renamed = await newSite().request("/api/guest", { body: { name: "Anita" }, headers });
    expect(renamed.player).toEqual({ id: player.id, name: "Anita" });
  });

  test("the cookie is Secure behind HTTPS", async () => {
    const { headers } = await newSite().request("/api/guest", {
      headers: { "x-forwarded-proto": "https" },
    });
    expect(headers.get("set-cookie")).toMatch(/; Secure$/);
  });

  test("a token that was altered, or signed with another secret, is 401", async () => {
    const site = newSite();
    const [ana, bea] = [await site.guest("Ana"), await site.guest("Bea")];
    const spliced = ana.token.split(".").with(1, bea.token.split(".")[1]).join(".");
    const foreign = (await newSite({ AUTH_SECRET: "another" }).guest("Ana")).token;
    for (const token of [spliced, foreign, `${ana.token}.`, "nonsense"]) {
      expect((await site.request("/api/room/create", { token })).status).toBe(401);
    }
  });

  test.each([
    ["a program", "node", "en", 'This route needs a token, sent as "Authorization: Bearer'],
    ["a program", "node", "es", "Esta ruta necesita un token"],
    ["a browser", "Firefox/140.0", "en", "We don’t know who you are. Reload the page"],
    ["a browser", "Firefox/140.0", "es", "No sabemos quién eres. Recarga la página"],
  ])("%s with none is told what to do (%s, %s)", async (_, agent, language, message) => {
    const headers = { "user-agent": agent, "accept-language": language };
    const refused = await newSite().request("/api/me/stats", { headers });
    expect([refused.status, refused.message]).toEqual([401, expect.stringContaining(message)]);
  });

  test("a stale cookie is replaced", async () => {
    const { cookie } = await browser(newSite({ AUTH_SECRET: "an old one" }));
    const { status, headers } = await newSite().request("/api/guest", { headers: { cookie } });
    expect(status).toBe(200);
    expect(headers.get("set-cookie")).not.toContain(cookie);
  });

  test.each([
    [{}, 200],
    [{ origin: "http://localhost:3000" }, 200],
    [{ origin: "http://192.168.1.5:3000", host: "192.168.1.5:3000" }, 200],
    [{ origin: "http://localhost:3001" }, 403],
    [{ origin: "https://other.example" }, 403],
    [{ origin: "https://other.example", "x-forwarded-host": "other.example" }, 403],
    [{ origin: "null" }, 403],
    [{ "sec-fetch-site": "cross-site" }, 403],
  ])("a request with a cookie and %j is %i", async (more, status) => {
    const site = newSite();
    const headers = { cookie: (await browser(site)).cookie, ...more };
    expect((await site.request("/api/room/create", { headers })).status).toBe(status);
  });

  test("another site's page may use a token, but cannot set the cookie", async () => {
    const site = newSite();
    const headers = { origin: "https://other.example" };
    const made = await site.request("/api/guest", { headers });
    expect(made.headers.get("set-cookie")).toBeNull();
    expect((await site.request("/api/room/create", { headers, token: made.token })).status).toBe(
      200,
    );
  });
});

describe("bodies", () => {
  const padded = (bytes) => "{}".padEnd(bytes);

  test("64 KB is the most", async () => {
    const site = newSite();
    expect((await site.request("/api/guest", { body: padded(MAX_BODY_BYTES) })).status).toBe(200);
    expect(await site.request("/api/guest", { body: padded(MAX_BODY_BYTES + 1) })).toMatchObject({
      status: 413,
      code: "TOO_LARGE",
    });
  });

  test("one that never ends is refused at the limit", async () => {
    const body = new ReadableStream({ pull: (stream) => stream.enqueue(new Uint8Array(1024)) });
    expect((await newSite().request("/api/guest", { body })).status).toBe(413);
  });
});

describe("limits", () => {
  test("a class of 40 behind one address opens rooms and mistypes codes, and meets none", async () => {
    const site = newSite();
    const lessons = await times(40, async () => {
      const pupil = await site.guest();
      const typos = await times(5, () => pupil.in("ZZZZZ").post("join"));
      return [...typos, ...(await times(4, () => pupil.create()))];
    });
    expect(distinct(lessons.flat())).toEqual([404, 200]);
  });

  test("a player who creates rooms too fast must wait, and their neighbours need not", async () => {
    const site = newSite();
    const ana = await site.guest("Ana");
    expect(distinct(await times(LIMITS.roomsByPlayer.max, () => ana.create()))).toEqual([200]);
    const refused = await ana.create();
    expect([refused.status, refused.code]).toEqual([429, "RATE_LIMITED"]);
    expect(refused.headers.get("retry-after")).toBe("60");
    expect((await site.request("/api/room/create")).status).toBe(200);
    site.time.pass(LIMITS.roomsByPlayer.windowMs);
    expect((await ana.create()).status).toBe(200);
  });

  test("new guests and a claimed address do not get round the limit by address", async () => {
    const site = newSite();
    const create = (_, n) =>
      site.request("/api/room/create", { headers: { "x-forwarded-for": `203.0.113.${n}` } });
    expect(distinct(await times(LIMITS.roomsByAddress.max, create))).toEqual([200]);
    expect((await create(null, 250)).status).toBe(429);
  });

  test("a scanner learns nothing more and costs no read, while those seated play on", async () => {
    const read = vi.fn(storage().live.rooms.read);
    const site = new Site(withRooms(storage(), () => ({ read })));
    const { code, ana } = await site.battle();
    const scan = () => site.spectator("ZZZZZ").state();
    expect(distinct(await times(LIMITS.wrongCodes.max, scan))).toEqual([404]);
    expect((await scan()).status).toBe(429);

    read.mockClear();
    expect(distinct([await scan(), await site.spectator(code).state()])).toEqual([429]);
    expect(read).not.toHaveBeenCalled();
    expect((await (await site.guest()).in(code).post("join")).status).toBe(429);
    expect((await ana.act(shoot(0, 0))).status).toBe(200);
  });

  test("RATE_LIMITS=off lifts them", async () => {
    const ana = await newSite({ RATE_LIMITS: "off" }).guest("Ana");
    expect(distinct(await times(LIMITS.roomsByPlayer.max + 1, () => ana.create()))).toEqual([200]);
  });
});
