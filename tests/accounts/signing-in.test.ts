import { dictionary } from "@zxcvbn-ts/language-common";
import { sql } from "drizzle-orm";
import { describe, expect, test } from "vitest";
import { hashNewPassword } from "@/lib/server/accounts/passwords";
import { storageFailure } from "@/lib/server/storage/failure";
import { newAddress, PASSWORD, Site } from "../support/site";
import { embeddedStorage } from "../support/storage";
import { HOUR, MINUTE, SECOND } from "../support/time";

const storage = embeddedStorage();
const DAY = 24 * HOUR;
const NEW = "a different long password";

const post = (site, route, body, headers) =>
  site.request(`/api/account/${route}`, { body, headers });
const register = (site, email, changes) =>
  post(site, "register", { email, password: PASSWORD, name: "Ana", ...changes });
const works = async (client) => (await client.call("me/stats")).status === 200;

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
    const site = new Site(storage());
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
      await hashNewPassword({ think: async () => "hash" }, password, {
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
      "ññññññññññ",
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
  const hasCode = site.letters.slice(1).map(({ text }) => /\d{6}/.test(text));
  expect(hasCode).toEqual([false, true, true, false]);
  expect((await post(site, "login", { email: known, password: PASSWORD })).status).toBe(202);
});

describe("a new password", () => {
  test("by reset waits for its code, and then ends every session and code", async () => {
    const site = new Site(storage());
    const old = await site.account("Ana");
    const { email } = old;
    const pending = {
      challengeId: (await post(site, "login", { email, password: PASSWORD })).challengeId,
      code: site.codeFor(email),
    };
    const { challengeId } = await post(site, "reset", { email, password: NEW });
    expect([
      await works(old),
      (await post(site, "login", { email, password: NEW })).status,
    ]).toEqual([true, 401]);

    expect((await post(site, "verify", { challengeId, code: site.codeFor(email) })).player.id).toBe(
      old.id,
    );
    expect([await works(old), (await post(site, "verify", pending)).status]).toEqual([false, 401]);
    expect((await post(site, "login", { email, password: PASSWORD })).status).toBe(401);
    expect((await post(site, "login", { email, password: NEW })).status).toBe(202);
  });

  test("by change needs the current one, and ends the other sessions", async () => {
    const site = new Site(storage());
    const phone = await site.account("Ana");
    const laptop = await site.enter("login", { email: phone.email, password: PASSWORD });
    const change = async (current, password) =>
      (await phone.call("account/password", { current, password })).error;
    expect([await change(NEW, NEW), await change(PASSWORD, "password1")]).toEqual([
      "wrong-password",
      "password-too-common",
    ]);
    expect(await change(PASSWORD, NEW)).toBeUndefined();
    expect([await works(phone), await works(laptop)]).toEqual([true, false]);
    await site.enter("login", { email: phone.email, password: NEW });
  });
});

describe("a session", () => {
  test("ends after 30 idle days, and after 180 however it is used", async () => {
    const site = new Site(storage());
    const [idle, busy] = [await site.account("Ana"), await site.account("Bea")];
    const alive = [];
    for (let step = 0; step < 9; step++) {
      site.time.pass(20 * DAY);
      alive.push(await works(busy));
      if (step === 1) expect(await works(idle)).toBe(false);
    }
    expect(alive).toEqual([...Array(8).fill(true), false]);
  });

  test("can be listed and ended by its own account, with the password, and by no other", async () => {
    const site = new Site(storage());
    const [phone, stranger] = [await site.account("Ana"), await site.account("Bea")];
    const laptop = await site.enter("login", { email: phone.email, password: PASSWORD });
    const { id: sessionId } = (await phone.call("account/sessions")).sessions.find(
      ({ current }) => !current,
    );
    await stranger.call("account/logout", { sessionId, password: PASSWORD });
    for (const others of [{ sessionId }, { everywhere: true }]) {
      expect((await phone.call("account/logout", others)).error).toBe("wrong-password");
    }
    site.time.pass(MINUTE);
    expect(await works(laptop)).toBe(true);
    await phone.call("account/logout", { sessionId, password: PASSWORD });
    expect([await works(phone), await works(laptop)]).toEqual([true, false]);
  });

  test("ends when its holder signs out, or signs in anew", async () => {
    const site = new Site(storage());
    const [ana, bea] = [await site.account("Ana"), await site.account("Bea")];
    await ana.call("account/logout");
    const { challengeId } = await post(site, "login", { email: ana.email, password: PASSWORD });
    await bea.call("account/verify", { challengeId, code: site.codeFor(ana.email) });
    expect([await works(ana), await works(bea)]).toEqual([false, false]);
  });

  test("cannot be traded for a guest's token, which nothing could revoke", async () => {
    const ana = await new Site(storage()).account("Ana");
    const replies = [await ana.call("guest", { name: "Eva" }), await ana.create({ name: "Eva" })];
    expect(replies.map(({ token, headers }) => token ?? headers.get("set-cookie"))).toEqual([
      null,
      null,
    ]);
    expect(replies[1].view.players[0]).toMatchObject({ name: "Ana", kind: "account" });
  });

  test("that an instance knows plays on while the database is down", async () => {
    let isDown = false;
    const { database } = storage();
    const query = (run) =>
      isDown ? Promise.reject(storageFailure("It", "down")) : database.query(run);
    const site = new Site({ ...storage(), database: { ...database, query } });
    const ana = await site.account("Ana");
    await ana.create();
    isDown = true;
    site.time.pass(2 * MINUTE);
    expect((await ana.view()).seat).toBe(0);
  });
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
    expect(site.letters[0].subject).toBe("Tu código para unirte a Sobremesa");
  });
});
