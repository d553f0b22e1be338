import { describe, expect, test } from "vitest";
import { shoot } from "../support/fleets";
import { optionOf } from "../support/questions";
import { PASSWORD, Site } from "../support/site";
import { CLOCK, openingMoves, resigned, twoSites } from "../support/sites";
import { embeddedStorage } from "../support/storage";
import { MINUTE, SECOND } from "../support/time";

const storage = embeddedStorage();
const signIn = (site, { email }, guest) =>
  site.enter("login", { email, password: PASSWORD }, guest?.token);

describe("a guest who signs in", () => {
  test("adds their history to the account's, in order of play", async () => {
    const site = new Site(storage());
    const [ana, guest, rival] = [await site.account("Ana"), await site.guest(), await site.guest()];
    for (const [winner, loser] of [
      [ana, rival],
      [rival, guest],
      [ana, rival],
      [guest, rival],
    ]) {
      await resigned(winner, loser);
      site.time.pass(SECOND);
    }
    await site.runJobs();
    await signIn(site, ana, guest);
    expect((await ana.call("me/stats")).games.y).toMatchObject({
      played: 4,
      won: 3,
      bestStreak: 2,
      currentStreak: 2,
    });
  });

  test("keeps a live seat and its secrets, on any instance", async () => {
    const [here, there] = twoSites(storage());
    const { code, ana: guest, bea } = await here.battle({ clock: CLOCK });
    const { fleet } = (await guest.view()).state;
    const ana = (await here.account("Ana María", guest)).in(code).on(there);
    expect((await ana.call("me/rooms")).rooms).toMatchObject([{ code, seat: 0 }]);

    const { view } = await ana.act(shoot(0, 0));
    expect(view).toMatchObject({ seat: 0, rated: false, state: { fleet } });
    expect((await bea.view()).players[0]).toMatchObject({ name: "Ana María", kind: "account" });
    await bea.on(there).act({ type: "resign" });
    expect((await ana.call("me/stats")).games.fleet).toMatchObject({ played: 1, won: 1 });
  });

  test("gets a match that ends before they come back to it", async () => {
    const site = new Site(storage());
    const { ana: guest, bea } = await site.battle();
    const ana = await site.account("Ana", guest);
    site.time.pass(SECOND);
    await bea.act({ type: "resign" });
    expect(Object.keys((await ana.call("me/stats")).games)).toEqual(["fleet"]);
  });

  test("goes on with a solo game", async () => {
    const site = new Site(storage());
    const guest = await site.guest();
    const { matchId, question } = await guest.call("game/survival/start");
    const ana = await site.account("Ana", guest);
    const answer = { matchId, questionId: question.id, selectedOptionId: optionOf(question, true) };
    expect((await ana.call("game/survival/answer", answer)).score).toBe(50);
  });

  test.each(["before", "after"])(
    "has nothing from a match against their own account that ends %s",
    async (when) => {
      const site = new Site(storage());
      const [ana, guest] = [await site.account("Ana"), await site.guest()];
      const { code } = await ana.create({ game: "y", rules: { clock: CLOCK } });
      await guest.in(code).post("join");
      if (when === "after") await signIn(site, ana, guest);
      await ana.act({ type: "resign" });
      await site.runJobs();
      if (when === "before") await signIn(site, ana, guest);
      expect((await ana.call("me/stats")).reply).toEqual({ games: {}, ratings: {} });
      expect((await ana.call("me/history")).matches).toMatchObject([{ counted: false }]);
    },
  );
});

test("an account's activity is its own, newest first, with its matches, in pages", async () => {
  const site = new Site(storage());
  const [ana, bea] = [await site.account("Ana"), await site.account("Bea")];
  const headers = { "user-agent": "Mozilla/5.0 (Android 14; Mobile) Gecko/130.0 Firefox/130.0" };
  const steps = [
    () =>
      site.request("/api/account/login", { body: { email: ana.email, password: "no" }, headers }),
    () => signIn(site, ana),
    () => resigned(ana, bea),
    () => ana.call("account/name", { name: "Anita" }),
  ];
  for (const step of steps) await (site.time.pass(SECOND), step());

  const first = await ana.call("account/activity?limit=3");
  const second = await ana.call(`account/activity?limit=3&after=${first.next}`);
  expect([...first.activity, ...second.activity]).toMatchObject([
    { type: "renamed" },
    { type: "match", match: { game: "y", players: [{ name: "Anita" }, { name: "Bea" }] } },
    { type: "signed-in" },
    { type: "wrong-password", device: "Firefox, Android" },
    { type: "registered" },
  ]);
  expect(second.next).toBeNull();
  expect((await bea.call("account/activity")).activity.map(({ type }) => type)).toEqual([
    "match",
    "registered",
  ]);
});

test.each(["activity", "sessions", "export", "name", "password", "logout", "delete"])(
  "account/%s is for accounts alone",
  async (route) => {
    const site = new Site(storage());
    expect((await site.request(`/api/account/${route}`)).status).toBe(401);
    expect((await (await site.guest()).call(`account/${route}`)).error).toBe("account-required");
  },
);

test("nothing that another player can read has an account's address", async () => {
  const site = new Site(storage());
  const [ana, bea] = [await site.account("Ana"), await site.account("Bea")];
  const { matchId, code } = await resigned(ana, bea);
  const paths = [
    `players/${ana.id}`,
    `matches/${matchId}/replay`,
    `room/state?code=${code}`,
    "leaderboards/y",
    "account/export",
  ];
  for (const path of paths) {
    const seen = JSON.stringify((await bea.call(path)).reply);
    expect([seen.includes("Ana"), seen.includes(ana.email)]).toEqual([true, false]);
  }
});

test("an export has the account, its sessions, activity, figures and matches, and no secret", async () => {
  const site = new Site(storage());
  const ana = await site.account("Ana");
  const { matchId } = await resigned(ana, await site.account("Bea"));
  const { reply } = await ana.call("account/export");
  expect(reply).toMatchObject({
    account: { id: ana.id, email: ana.email, name: "Ana" },
    sessions: [{ current: true }],
    activity: [{ type: "data-exported" }, { type: "registered" }],
    games: { y: { won: 1 } },
    ratings: { y: { matches: 1 } },
    matches: [{ id: matchId }],
  });
  expect(JSON.stringify(reply)).not.toMatch(/argon2|hash/i);
});

test("a deleted account leaves its rivals their matches, and its name nowhere", async () => {
  const [here, there] = twoSites(storage());
  const [ana, bea] = [await here.account("Anacleta"), await here.account("Bea")];
  const finished = await resigned(ana, bea);
  const solo = await ana.call("game/survival/start");
  await ana.call(`game/${solo.matchId}/resign`);
  await here.runJobs();
  const { code } = await ana.create({ game: "y", rules: { clock: CLOCK } });
  await bea.in(code).on(there).post("join");
  await openingMoves(ana, bea.in(code));

  expect((await ana.call("account/delete", { password: "not it" })).error).toBe("wrong-password");
  expect((await ana.call("account/delete", { password: PASSWORD })).status).toBe(200);
  expect((await ana.call("me/stats")).status).toBe(401);
  for (const path of [`players/${ana.id}`, `matches/${solo.matchId}`])
    expect((await bea.call(path)).status).toBe(404);

  expect((await bea.call("me/stats")).games.y).toMatchObject({ played: 2, won: 1, lost: 1 });
  expect((await bea.call("me/stats")).ratings.y.matches).toBe(2);
  const paths = [
    "me/history",
    `matches/${finished.matchId}/replay`,
    "leaderboards/y",
    `room/state?code=${code}`,
    `room/state?code=${finished.code}`,
  ];
  for (const path of paths) {
    const seen = JSON.stringify((await bea.on(there).call(path)).reply);
    expect([seen.includes("Bea"), seen.includes("Anacleta"), seen.includes(ana.id)]).toEqual([
      true,
      false,
      false,
    ]);
  }
  here.time.pass(MINUTE);
  const again = await here.enter("register", { email: ana.email, password: PASSWORD, name: "Ana" });
  expect((await again.call("me/stats")).games).toEqual({});
});

test("what is sealed for an account opens for it alone, and for nobody once it is deleted", async () => {
  const site = new Site(storage());
  const [ana, bea] = [await site.account("Ana"), await site.account("Bea")];
  const text = "The answer is Teruel";
  const { sealed } = await site.spectator().call("account/seal", { accountId: ana.id, text });
  expect(Buffer.from(sealed.split(".")[3], "base64url").includes("Teruel")).toBe(false);
  const readBy = async (reader) => (await reader.call("account/unseal", { sealed })).text;
  expect([await readBy(ana), await readBy(bea)]).toEqual([text, null]);

  await ana.call("account/delete", { password: PASSWORD });
  const again = await site.enter("register", { email: ana.email, password: PASSWORD, name: "Ana" });
  expect(await readBy(again)).toBeNull();
});
