import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { EAST, shoot, WEST } from "../support/fleets";
import { Site } from "../support/site";
import { embeddedStorage, withRooms } from "../support/storage";

const storage = embeddedStorage();
const newSite = (env) => new Site(storage(), { env });

describe("entering", () => {
  test("create and join with no identity make a guest, and give its token", async () => {
    const site = newSite();
    const created = await site.request("/api/room/create");
    const typed = ` ${created.code.toLowerCase().replace(/../, "$&-")}`;
    const joined = await site.request("/api/room/join", { body: { code: typed, name: "Bea" } });
    expect(created.code).toMatch(/^[A-HJ-NP-Z2-9]{5}$/);
    expect(joined).toMatchObject({ code: created.code, view: { game: "fleet", seat: 1 } });

    const again = await site.request("/api/room/join", {
      body: { code: typed },
      token: joined.token,
    });
    expect(again.view.players[1].name).toBe("Bea");
    expect(again.reply).not.toHaveProperty("token");
    expect(JSON.stringify(again.view)).not.toContain(joined.token);
  });

  test("`place` and `shoot` are short for Fleet's actions", async () => {
    const { ana, bea } = await newSite().lobby();
    await bea.post("join");
    await ana.post("place", { placements: WEST });
    await bea.post("place", { placements: EAST });
    const { result, view } = await ana.post("shoot", { cell: { row: 9, col: 5 } });
    expect(result).toEqual({ cell: { row: 9, col: 5 }, outcome: "hit" });
    expect(view).not.toHaveProperty("legal");
  });

  test("a shot's result is that shot's, although the computer has answered it", async () => {
    const ana = await newSite().guest("Ana");
    await ana.create({ computers: ["max"], rules: { extraTurnOnHit: false } });
    await ana.post("place", { placements: WEST });
    const { result, view } = await ana.post("shoot", { cell: { row: 3, col: 4 } });
    expect(result.cell).toEqual({ row: 3, col: 4 });
    expect([view.toAct, view.state.shotsReceived.length]).toEqual([[0], 1]);
  });

  test("a player's rooms are those where they still wait or play", async () => {
    const site = newSite();
    const { code: playing, ana } = await site.battle();
    site.time.pass(1);
    const { code: waiting } = await ana.create();
    await ana.create();
    await ana.post("leave");
    await ana.create({ computers: ["easy"] });
    await ana.act({ type: "resign" });
    expect((await site.request("/api/me/rooms", { token: ana.token })).rooms).toMatchObject([
      { code: waiting, phase: "waiting" },
      { code: playing, phase: "battle", seat: 0, toAct: [0] },
    ]);
    expect((await site.request("/api/me/rooms")).rooms).toEqual([]);
  });

  test.each([
    [{}, "localhost:3000", "http://localhost:3000"],
    [{ LAN_URL: "http://192.168.1.5:3000" }, "127.0.0.1:3000", "http://192.168.1.5:3000"],
    [{ LAN_URL: "http://192.168.1.5:3000" }, "laptop.local:3000", "http://laptop.local:3000"],
    [{ PUBLIC_URL: "https://games.example.com/" }, "localhost", "https://games.example.com"],
  ])("with %o, a host at %s invites to %s", async (env, host, origin) => {
    const { url } = await newSite(env).request("/api/room/invite?code=abc23", {
      headers: { host },
    });
    expect(url).toBe(`${origin}/r/ABC23`);
  });
});

describe("errors", () => {
  test("each has its status, its code and its reason, and changes nothing", async () => {
    const site = newSite();
    const { code, ana, bea } = await site.battle();
    const cleo = (await site.guest("Cleo")).in(code);
    const { ana: placer, bea: rival } = await site.lobby();
    await rival.post("join");
    const before = await ana.view();

    const answers = [
      await ana.act(shoot(-1, 0)),
      await placer.post("place", { placements: WEST.slice(1) }),
      await site.spectator(code).act(shoot(0, 0)),
      await cleo.act(shoot(0, 0)),
      await ana.in("ZZZZZ").state(),
      await ana.in("not a code").post("join"),
      await cleo.post("join"),
      await placer.act(shoot(0, 0)),
      await bea.act(shoot(0, 0)),
      await ana.act(shoot(0, 0), { step: "passed" }),
    ];
    expect(answers.map(({ status, code, error }) => `${status} ${code} ${error}`)).toEqual([
      "400 VALIDATION_ERROR invalid-request",
      "400 VALIDATION_ERROR invalid-fleet",
      "401 UNAUTHORIZED unauthorized",
      "403 FORBIDDEN not-a-player",
      "404 NOT_FOUND room-not-found",
      "404 NOT_FOUND room-not-found",
      "409 CONFLICT room-full",
      "409 CONFLICT wrong-phase",
      "409 CONFLICT not-your-turn",
      "409 CONFLICT too-late",
    ]);
    expect(await ana.view()).toEqual(before);
  });

  test.each([
    ["es-MX,es;q=0.9,en;q=0.8", "No hay ninguna sala"],
    ["fr, en;q=0.5, es;q=0.7", "No hay ninguna sala"],
    ["es;q=0, de", "There is no room"],
  ])("the message for %s begins: %s", async (language, message) => {
    const headers = { "accept-language": language };
    const answer = await newSite().request("/api/room/state?code=ZZZZZ", { headers });
    expect(answer.message).toContain(message);
  });

  test.each([
    [{ game: "chess" }, "game"],
    [{ computers: ["easy", "easy"] }, "computers"],
    [{ computers: ["genius"] }, "computers.0"],
    [{ rules: { allowAdjacent: "yes" } }, "rules.allowAdjacent"],
    [{ rules: { clock: { type: "turn", seconds: 0 } } }, "rules.clock.seconds"],
    [{ name: "x".repeat(21) }, "name"],
  ])("creating with %j names the wrong field", async (body, path) => {
    const answer = await newSite().request("/api/room/create", { body });
    expect(answer).toMatchObject({ error: "invalid-request", issues: [{ path }] });
  });

  test.each(["wait=26", "wait=-1", "wait=soon", "since=1.5", "since=1e3"])(
    "a poll with %s is an invalid request",
    async (query) => {
      const answer = await newSite().request(`/api/room/state?code=ZZZZZ&${query}`);
      expect(answer.error).toBe("invalid-request");
    },
  );

  test.each(["{", "[]", "null", '"text"', new Uint8Array([0x7b, 0xff, 0x7d])])(
    "the body %s is an invalid request",
    async (body) => {
      expect((await newSite().request("/api/guest", { body })).error).toBe("invalid-request");
    },
  );

  test("no value in any field makes the server fail", async () => {
    const site = newSite({ RATE_LIMITS: "off" });
    const { ana } = await site.battle();
    const routes = ["create", "join", "act", "place", "shoot", "seat", "start", "rematch"];
    const fields = ["code", "name", "id", "step", "rules", "action", "cell", "placements", "seat"];
    const value = fc.oneof(fc.jsonValue(), fc.string({ unit: "binary" }), fc.constant("\u0000"));
    const body = fc.dictionary(fc.constantFrom(...fields), value, { maxKeys: 2 });
    await fc.assert(
      fc.asyncProperty(fc.constantFrom(...routes), body, async (route, body) => {
        expect((await ana.post(route, body)).status).toBeLessThan(500);
      }),
      { numRuns: 400 },
    );
  });

  test("a fault of ours is a 500 that tells nothing, and is logged under the request's id", async () => {
    const read = () => Promise.reject(new Error("a detail"));
    const site = new Site(withRooms(storage(), () => ({ read })));
    const { status, reply, headers } = await site.spectator("ABCDE").state();
    expect([status, reply.error]).toEqual([500, "internal-error"]);
    expect(JSON.stringify(reply)).not.toContain("a detail");
    expect(site.logged).toMatchObject([
      { requestId: headers.get("x-request-id"), err: { message: "a detail" } },
    ]);
  });
});

test("health says that both stores are ready, and is never cached", async () => {
  const { reply, headers } = await newSite().request("/api/health");
  expect(reply).toEqual({
    status: "ok",
    solo: "ready",
    multiplayer: "ready",
    database: "ready",
    roundTripMs: expect.any(Number),
    version: expect.stringMatching(/^\d+\.\d+\.\d+$/),
  });
  expect(headers.get("cache-control")).toBe("no-store");
});
