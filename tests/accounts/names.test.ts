import { expect, test } from "vitest";
import { shelve } from "../packs/packs";
import { PASSWORD, Site } from "../support/site";
import { resigned, twoSites } from "../support/sites";
import { embeddedStorage } from "../support/storage";
import { SECOND } from "../support/time";

const storage = embeddedStorage();

test.each([
  ["changes", "Nuria", /^Nuria$/],
  ["removes", null, /^Guest \d{3}$/],
])(
  "a name that a guest %s is gone from their token and their recorded matches",
  async (_, name, shown) => {
    const site = new Site(storage());
    const [ana, bea] = [await site.guest("Anacleta"), await site.guest("Bea")];
    const { matchId } = await resigned(ana, bea);
    await site.runJobs();
    const { token, player } = await ana.call("guest", { name });
    expect(player).toEqual({ id: ana.id, name: expect.stringMatching(shown) });
    expect((await site.request("/api/me", { token })).player.name).toBe(player.name);
    for (const path of ["me/history", `matches/${matchId}`, `matches/${matchId}/replay`]) {
      const seen = JSON.stringify((await bea.call(path)).reply);
      expect([seen.includes(player.name), seen.includes("Anacleta")]).toEqual([true, false]);
    }
  },
);

test.each([
  ["guest", () => "guest"],
  ["account", () => "account/name"],
  ["bot", ({ id }) => `bots/${id}/name`],
])(
  "the %s's new name replaces the old one in their rooms, on every instance",
  async (kind, pathFor) => {
    const [here, there] = twoSites(storage());
    const ana = await here[kind]("Anacleta");
    const { code } = await ana.create();
    await ana.on(there).view();
    await (ana.owner ?? ana).call(pathFor(ana), { name: "Nuria" });
    here.time.pass(20 * SECOND);
    await ana.on(there).view();
    for (const site of [here, there, new Site(storage(), { time: here.time })]) {
      expect((await site.spectator(code).view()).players[0].name).toBe("Nuria");
    }
  },
);

test("a match that is recorded after a guest's account was deleted does not name the guest", async () => {
  const [site, recordless] = [new Site(storage()), new Site(storage())];
  const [guest, bea] = [await site.guest("Anacleta"), await site.guest("Bea")];
  await recordless.runJobs();
  const { matchId } = await resigned(guest, bea);
  // This other instance has just done its jobs, so it leaves the match waiting.
  const ana = await recordless.account("Ana", guest);
  await ana.call("account/delete", { password: PASSWORD });
  const { match } = await bea.call(`matches/${matchId}`);
  expect(match.players.map(({ name, kind }) => [name, kind])).toEqual([
    [null, "account"],
    ["Bea", "guest"],
  ]);
});

test("a pack's match names its players only to them and to the pack's maker", async () => {
  const site = new Site(storage());
  const [maker, stranger] = [await site.guest("Eva"), await site.account("Leo")];
  const [ana, bea] = [await site.account("Ana"), await site.guest("Bea")];
  const plan = { game: "binary-duel", rules: { pack: (await shelve(maker)).link } };
  const { matchId } = await resigned(ana, bea, plan);
  const playersFor = async (reader) => (await reader.call(`matches/${matchId}`)).match.players;

  for (const reader of [ana, bea, maker]) {
    expect(await playersFor(reader)).toMatchObject([{ name: "Ana", id: ana.id }, { name: "Bea" }]);
  }
  for (const reader of [stranger, site.spectator()]) {
    expect(await playersFor(reader)).toEqual([
      { name: null, kind: "account", result: expect.any(String) },
      { name: null, kind: "guest", result: expect.any(String) },
    ]);
  }
});
