import fc from "fast-check";
import { expect, test } from "vitest";
import { PEER_HEADER } from "@/lib/server/http/address";
import { LIMITS } from "@/lib/server/limits";
import { exhaust } from "../support/crowd";
import { newAddress, PASSWORD, Site } from "../support/site";
import { range, tally } from "../support/sites";
import { embeddedStorage } from "../support/storage";
import { HOUR, MINUTE } from "../support/time";
import { NEW, post } from "./requests";

const storage = embeddedStorage();
const from = (number) => ({ [PEER_HEADER]: `10.200.0.${number}` });

/** An account that has had no email for an hour, and a stranger who knows its address. */
async function target() {
  const site = new Site(storage());
  const { email } = await site.account("Ana");
  site.time.pass(HOUR);
  site.emails.length = 0;
  const ask = (route, more, headers) =>
    post(site, route, { email, password: NEW, name: "Eva", ...more }, headers);
  // An empty password is wrong without the cost of a hash.
  const guess = (count, headers) =>
    Promise.all(range(count).map(() => ask("login", { password: "" }, headers)));
  async function useUpEmails(route) {
    for (let sent = 0; sent < 5; sent++) {
      site.time.pass(MINUTE);
      expect((await ask(route)).status).toBe(202);
    }
  }
  return { site, email, ask, guess, useUpEmails };
}

test("a stranger's five emails do not keep out an owner with the right password", async () => {
  const { site, email, useUpEmails } = await target();
  await useUpEmails("reset");
  const ana = await site.enter("login", { email, password: PASSWORD });
  expect((await ana.call("me")).email).toBe(email);
});

test.each(["reset", "register"])(
  "after a stranger's five requests to %s, the unlock code in any of those emails lets the owner reset",
  async (route) => {
    const { site, email, ask, useUpEmails } = await target();
    await useUpEmails(route);
    expect((await ask("reset")).error).toBe("rate-limited");
    const unlockCode = site.unlockCodeFor(email);
    await site.enter("reset", { email, password: "my very own password", unlockCode });
    expect((await ask("login", { password: "my very own password" })).status).toBe(202);
  },
);

test("a stranger's wrong passwords shut out only their own network", async () => {
  const { ask, guess } = await target();
  expect(tally(await guess(110, from(1)))).toEqual({ "wrong-credentials": 25, "rate-limited": 85 });
  expect((await ask("login", { password: PASSWORD }, from(1))).error).toBe("rate-limited");
  expect((await ask("login", { password: PASSWORD }, from(2))).status).toBe(202);
});

test("when guesses from many networks shut the sign-in, one email gives the owner a way in", async () => {
  const { site, email, ask, guess } = await target();
  const replies = await Promise.all(range(6).map((network) => guess(20, from(network))));
  expect(tally(replies.flat())).toEqual({ "wrong-credentials": 100, "rate-limited": 20 });
  expect((await ask("login", { password: PASSWORD })).error).toBe("rate-limited");
  expect(site.emails).toMatchObject([
    { to: email, subject: expect.stringContaining("wrong passwords") },
  ]);

  const unlockCode = site.unlockCodeFor(email);
  expect((await ask("login", { unlockCode })).error).toBe("wrong-credentials");
  await site.enter("login", { email, password: PASSWORD, unlockCode });
});

test("an unlock code is for one address, lasts two hours or more, and is read however it is typed", async () => {
  const { site, email, ask } = await target();
  site.time.pass(59 * MINUTE);
  await ask("reset");
  const unlockCode = site.unlockCodeFor(email);
  const errorWith = async (more) => (await ask("login", { unlockCode, ...more })).error;
  site.time.pass(2 * HOUR);
  const retyped = ` ${unlockCode.toLowerCase().replaceAll("-", " ")}\n`;
  expect(await errorWith({ unlockCode: retyped })).toBe("wrong-credentials");
  const wrong = [{ email: newAddress() }, { unlockCode: "" }, { unlockCode: unlockCode.slice(1) }];
  for (const more of wrong) expect(await errorWith(more)).toBe("wrong-unlock-code");
  site.time.pass(MINUTE);
  expect(await errorWith()).toBe("wrong-unlock-code");
});

test("whatever a stranger sends in an hour, the address gets six emails at most, and its owner gets in", async () => {
  const step = fc.constantFrom("reset", "register", "resend", "guess", "wait", "wait");
  const property = fc.asyncProperty(
    fc.array(step, { minLength: 20, maxLength: 30 }),
    async (steps) => {
      const { site, email, ask, guess } = await target();
      let challengeId = "";
      for (const each of steps) {
        if (each === "wait") site.time.pass(MINUTE);
        else if (each === "guess") await guess(10);
        else if (each === "resend") await post(site, "resend", { challengeId });
        else challengeId = (await ask(each)).challengeId ?? challengeId;
      }
      expect(site.emails.length).toBeLessThanOrEqual(6);
      const unlockCode = site.emails.length > 0 ? site.unlockCodeFor(email) : undefined;
      await site.enter("login", { email, password: PASSWORD, unlockCode });
      await site.enter("reset", { email, password: NEW, unlockCode });
    },
  );
  await fc.assert(property, { numRuns: 3 });
});

test("a mailed code can be typed after its network has used up its sign-ins", async () => {
  const [site, email] = [new Site(storage()), newAddress()];
  const details = { email, password: PASSWORD, name: "Ana" };
  const { challengeId } = await post(site, "register", details);
  await site.app.services.limiter.spend(LIMITS.signIns, site.address, LIMITS.signIns.max - 1);
  expect((await post(site, "register", { ...details, email: newAddress() })).status).toBe(429);
  expect((await post(site, "verify", { challengeId, code: site.codeFor(email) })).status).toBe(200);
});

test("being told that the server is busy uses up none of a network's sign-ins", async () => {
  const site = new Site(storage(), { hash: async () => null });
  await site.app.services.limiter.spend(LIMITS.signIns, site.address, LIMITS.signIns.max - 1);
  for (const route of ["register", "login", "reset"]) {
    const details = { email: newAddress(), password: PASSWORD, name: "Ana" };
    expect((await post(site, route, details)).error).toBe("server-busy");
  }
});

test("nor does it for guests, who are counted apart", async () => {
  const site = new Site(storage(), { hash: async () => null });
  await exhaust(site, LIMITS.signIns, { kind: "guest", leaving: 1 });
  const ana = await site.guest("Ana");
  for (const route of ["register", "login", "reset"]) {
    const details = { email: newAddress(), password: PASSWORD, name: "Ana" };
    expect((await ana.call(`account/${route}`, details)).error).toBe("server-busy");
  }
});
