import { dictionary } from "@zxcvbn-ts/language-common";
import { sql } from "drizzle-orm";
import { describe, expect, test } from "vitest";
import { hashNewPassword, runHashTask } from "@/lib/server/accounts/passwords";
import { newAddress, PASSWORD, Site } from "../support/site";
import { embeddedStorage } from "../support/storage";
import { HOUR, MINUTE, SECOND } from "../support/time";
import { NEW, post } from "./requests";

const storage = embeddedStorage();

const register = (site, email, changes) =>
  post(site, "register", { email, password: PASSWORD, name: "Ana", ...changes });

describe("registering", () => {
  test("gives a challenge and no access, until the mailed code is typed", async () => {
    const [site, email] = [new Site(storage()), newAddress()];
    const asked = await register(site, `  ${email.toUpperCase()} `);
    expect([asked.status, Object.keys(asked.reply), asked.headers.get("set-cookie")]).toEqual([
      202,
      ["challengeId"],
      null,
    ]);
    expect((await post(site, "login", { email, password: PASSWORD })).error).toBe(
      "wrong-credentials",
    );

    const code = site.codeFor(email).replace(/\d{3}/, " $& ");
    const { token, player } = await post(site, "verify", { challengeId: asked.challengeId, code });
    expect(player).toMatchObject({ name: "Ana", kind: "account" });
    expect((await site.request("/api/me", { token })).reply).toEqual({
      player,
      email,
      accounts: "ready",
    });
  });

  test("stores neither the password, nor the code, nor a token", async () => {
    const site = new Site(storage(), { hash: runHashTask });
    const { email, token } = await site.account("Ana");
    await post(site, "login", { email, password: PASSWORD });
    const { rows } = await storage().database.query((db) =>
      db.execute(
        sql`select * from accounts a join challenges c using (email) join sessions s on s.account_id = a.id where email = ${email}`,
      ),
    );
    expect(rows[0].password_hash).toMatch(/^\$argon2id\$v=19\$m=19456,t=2,p=1\$/);
    const kept = [...Object.values(rows[0]), JSON.stringify(site.logged)].filter(
      (each) => typeof each === "string",
    );
    for (const secret of [PASSWORD, site.codeFor(email), token.slice(3)]) {
      expect(kept.filter((each) => each.includes(secret) && !/^[\da-f-]{36}$/.test(each))).toEqual(
        [],
      );
    }
  });

  test("a code lasts ten minutes, and a resend replaces it", async () => {
    const [site, email] = [new Site(storage()), newAddress()];
    const { challengeId } = await register(site, email);
    const verify = () => post(site, "verify", { challengeId, code: site.codeFor(email) });
    site.time.pass(10 * MINUTE);
    expect((await verify()).error).toBe("code-expired");
    await post(site, "resend", { challengeId });
    site.time.pass(10 * MINUTE - SECOND);
    expect((await verify()).status).toBe(200);
    expect((await post(site, "resend", { challengeId })).error).toBe("code-expired");
  });

  test.each(["", "nonsense", "' or 1=1 --", "\u0000"])(
    "the challenge %j is simply unknown",
    async (challengeId) => {
      const site = new Site(storage());
      expect((await post(site, "verify", { challengeId, code: "123456" })).error).toBe(
        "code-expired",
      );
      expect((await post(site, "resend", { challengeId })).error).toBe("code-expired");
    },
  );

  test.each(["ana", "a@b.com\r\nBcc: c@d.com", "a@b.com, c@d.com"])(
    "%j is no address",
    async (email) => {
      expect((await register(new Site(storage()), email)).issues[0].path).toBe("email");
    },
  );
});

describe("a password", () => {
  const judge = async (password) =>
    (
      await hashNewPassword({ run: async () => "hash" }, password, {
        email: "marisol.v@example.com",
        name: "Doña Marisol",
      })
    ).reason;

  test.each(["zq8#kd!", "🦆🐤🐣🦢🐧🐓🦃"])(
    "of seven characters, like %s, is too short",
    async (password) => {
      expect(await judge(password)).toBe("password-too-short");
    },
  );

  test("is refused if it is among the 3,000 commonest that are long enough, or is its owner's name", async () => {
    const commonest = dictionary["passwords-common"]
      .filter(({ length }) => length >= 8)
      .slice(0, 3000);
    const guesses = [
      ...commonest,
      "PassWord",
      "Sobremesa",
      "marisol.v",
      "doña marisol",
      "ñuñuñuñuñu",
      ...["987654321", "123123123", "12341234", "69696969", "abcdefgh", "Contraseña"],
    ];
    expect(commonest).toHaveLength(3000);
    expect(new Set(await Promise.all(guesses.map(judge)))).toEqual(
      new Set(["password-too-common"]),
    );
  });

  test("has no rules of composition, and counts exactly as typed, to its end", async () => {
    expect(await Promise.all(["wqzvkhty", "83920174"].map(judge))).toEqual([undefined, undefined]);
    const [site, email] = [new Site(storage()), newAddress()];
    const password = ` ${"ñandú ".repeat(20)}A`;
    await site.enter("register", { email, password, name: "Ana" });
    for (const near of [password.trim(), password.toLowerCase(), password.slice(0, -1)]) {
      expect((await post(site, "login", { email, password: near })).status).toBe(401);
    }
    expect((await post(site, "login", { email, password })).status).toBe(202);
  });
});

test("no reply tells whether an address has an account; only its mailbox does", async () => {
  const site = new Site(storage());
  const [known, unknown] = [(await site.account("Ana")).email, newAddress()];
  site.time.pass(HOUR);
  async function probe(email) {
    const replies = [];
    for (const route of ["register", "reset", "login"]) {
      const body = { email, password: NEW, name: "Eva" };
      const { challengeId, ...first } = await post(site, route, body);
      const code = site.codeFor(email) === "000000" ? "000001" : "000000";
      replies.push(first, await post(site, route, body));
      if (challengeId) replies.push(await post(site, "verify", { challengeId, code }));
    }
    return replies.map(({ status, reply }) => [status, Object.keys(reply), reply.message]);
  }
  expect(await probe(known)).toEqual(await probe(unknown));
  const hasCode = site.emails.slice(1).map(({ text }) => /\d{6}/.test(text));
  expect(hasCode).toEqual([false, true, true, false]);
  expect((await post(site, "login", { email: known, password: PASSWORD })).status).toBe(202);
});

describe("mail", () => {
  test("that fails is a clear error, and uses up no limit", async () => {
    const mailer = () =>
      Promise.reject(Object.assign(new Error("550 secret"), { code: "EENVELOPE" }));
    const [broken, email] = [new Site(storage(), { mailer }), newAddress()];
    for (let count = 0; count < 6; count++)
      expect((await register(broken, email)).error).toBe("mail-unreachable");
    expect(JSON.stringify(broken.logged)).not.toContain("secret");
    expect((await register(new Site(storage()), email)).status).toBe(202);
  });

  test("that fails for a new code leaves the old one working", async () => {
    const [site, email] = [new Site(storage()), newAddress()];
    const { challengeId } = await register(site, email);
    const broken = new Site(storage(), { time: site.time, mailer: () => Promise.reject("down") });
    site.time.pass(MINUTE);
    expect((await post(broken, "resend", { challengeId })).error).toBe("mail-unreachable");
    expect((await post(site, "verify", { challengeId, code: site.codeFor(email) })).status).toBe(
      200,
    );
  });

  test("that fails gives no free tries at the code that it would have carried", async () => {
    const [site, email] = [new Site(storage()), newAddress()];
    const { challengeId } = await register(site, email);
    async function mailer({ text }) {
      await post(site, "verify", {
        challengeId,
        code: text.includes("000000") ? "000001" : "000000",
      });
      throw new Error("down");
    }
    const broken = new Site(storage(), { time: site.time, mailer });
    site.time.pass(MINUTE);
    const statuses = [];
    for (let count = 0; count < 5; count++)
      statuses.push((await post(broken, "resend", { challengeId })).status);
    expect(statuses).toEqual([503, 503, 503, 503, 429]);
  });

  test("is sent once for a request that is repeated with its id, unless the details changed", async () => {
    const [site, email] = [new Site(storage()), newAddress()];
    const { challengeId } = await register(site, email, { id: "first" });
    expect((await register(site, email, { id: "first" })).challengeId).toBe(challengeId);
    expect((await register(site, email, { id: "first", password: NEW })).error).toBe(
      "rate-limited",
    );
    expect(site.emails).toHaveLength(1);
    expect((await post(site, "verify", { challengeId, code: site.codeFor(email) })).status).toBe(
      200,
    );
  });

  test.each([
    ["no-mail", "mail-unavailable", () => new Site(storage(), { mailer: null })],
    ["off", "accounts-unavailable", () => new Site({ ...storage(), database: null })],
  ])("where accounts are %s, registering says why", async (accounts, error, newSite) => {
    const site = newSite();
    expect(await register(site, newAddress())).toMatchObject({ status: 503, error });
    expect((await site.request("/api/me")).reply).toEqual({ player: null, accounts });
  });

  test("is in the caller's language", async () => {
    const site = new Site(storage());
    await post(
      site,
      "register",
      { email: newAddress(), password: PASSWORD, name: "Ana" },
      { "accept-language": "es" },
    );
    expect(site.emails[0].subject).toBe("Tu código para unirte a Sobremesa");
  });
});
