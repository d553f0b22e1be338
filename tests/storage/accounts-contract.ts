import { expect, test } from "vitest";
import { PEER_HEADER } from "@/lib/server/http/address";
import { newAddress, PASSWORD } from "../support/site";
import { range, tally, twoSites } from "../support/sites";
import { HOUR, MINUTE, SECOND } from "../support/time";

/** The limits on passwords and codes, under parallel requests to two instances. */
export function accountsContract(storage) {
  function setUp() {
    const sites = twoSites(storage(), { env: { RATE_LIMITS: "off" } });
    const post = (route, body, index = 0) =>
      sites[index % 2].request(`/api/account/${route}`, {
        body,
        headers: { [PEER_HEADER]: `10.100.0.${index % 10}` },
      });
    const atOnce = (count, route, bodyOf) =>
      Promise.all(range(count).map((index) => post(route, bodyOf(index), index)));
    return { sites, site: sites[0], post, atOnce };
  }

  async function challenged() {
    const all = setUp();
    const email = newAddress();
    const { challengeId } = await all.post("register", { email, password: PASSWORD, name: "Ana" });
    return { ...all, email, challengeId, code: all.site.codeFor(email) };
  }

  test("a code works once, however many send it together", async () => {
    const { atOnce, challengeId, code } = await challenged();
    expect(tally(await atOnce(4, "verify", () => ({ challengeId, code })))).toEqual({
      ok: 1,
      "code-expired": 3,
    });
  });

  test("a code allows five tries, however many come together", async () => {
    const { atOnce, post, challengeId, code } = await challenged();
    const wrong = (index) => ({
      challengeId,
      code: String((Number(code) + 1 + index) % 1e6).padStart(6, "0"),
    });
    expect(tally(await atOnce(20, "verify", wrong))).toEqual({
      "wrong-code": 4,
      "code-expired": 16,
    });
    expect((await post("verify", { challengeId, code })).error).toBe("code-expired");
  });

  test("an address gets a code a minute and five an hour, however they are asked for", async () => {
    const { atOnce, post, site, email, challengeId } = await challenged();
    const resendAfter = async (ms) => {
      site.time.pass(ms);
      return tally(await atOnce(4, "resend", () => ({ challengeId })));
    };
    expect(await resendAfter(59 * SECOND)).toEqual({ "rate-limited": 4 });
    expect(await resendAfter(SECOND)).toEqual({ ok: 1, "rate-limited": 3 });
    for (let sent = 2; sent < 5; sent++) expect((await resendAfter(MINUTE)).ok).toBe(1);

    expect(await resendAfter(MINUTE)).toEqual({ "rate-limited": 4 });
    const other = await post("reset", { email: ` ${email.toUpperCase()}`, password: PASSWORD });
    expect([other.status, other.headers.get("retry-after")]).toEqual([429, String(55 * 60)]);
    expect(site.emails).toHaveLength(5);
    expect((await resendAfter(55 * MINUTE)).ok).toBe(1);
  });

  test("an account allows 100 failed sign-ins an hour, and a right password is not one", async () => {
    const { sites, site, post, atOnce } = setUp();
    const { email } = await site.account("Ana");
    await site.enter("login", { email, password: PASSWORD });
    // An empty password is wrong without the cost of a hash.
    expect(tally(await atOnce(110, "login", () => ({ email, password: "" })))).toEqual({
      "wrong-credentials": 100,
      "rate-limited": 10,
    });
    expect((await post("login", { email, password: PASSWORD })).status).toBe(429);
    sites[1].time.pass(HOUR);
    expect((await post("login", { email, password: PASSWORD })).status).toBe(202);
  });

  test("two registrations of one address make one account", async () => {
    const { site, post, email, challengeId, code } = await challenged();
    site.time.pass(MINUTE);
    const second = await post("register", { email, password: `${PASSWORD}!`, name: "Bea" });
    const typed = [
      { challengeId, code },
      { challengeId: second.challengeId, code: site.codeFor(email) },
    ];
    expect(
      tally(await Promise.all(typed.map((body, index) => post("verify", body, index)))),
    ).toEqual({ ok: 1, "code-expired": 1 });
  });

  test("a guest's token ends with their merge, on an instance that knows them and on a new one", async () => {
    const { sites, site } = setUp();
    const guest = await sites[1].guest();
    await (await site.account("Ana", guest)).call("account/delete", { password: PASSWORD });
    site.time.pass(5 * SECOND);
    for (const each of [...sites, setUp().site]) {
      expect((await guest.on(each).call("me/stats")).status).toBe(401);
    }
  });

  test("signing out everywhere holds at once here, and within a minute on another instance", async () => {
    const { sites, site } = setUp();
    const phone = await site.account("Ana");
    const laptop = await site.enter("login", { email: phone.email, password: PASSWORD });
    expect((await laptop.on(sites[1]).call("me/stats")).status).toBe(200);
    await phone.call("account/logout", { everywhere: true, password: PASSWORD });
    for (const each of [phone, laptop]) expect((await each.call("me/stats")).status).toBe(401);
    site.time.pass(MINUTE);
    expect((await laptop.on(sites[1]).call("me/stats")).status).toBe(401);
  });
}
