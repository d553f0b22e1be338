import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { SMTPServer } from "smtp-server";
import { expect, onTestFinished, test, vi } from "vitest";
import { scratchFolder } from "@/bench/rooms/scratch";
import { mailMessages } from "@/lib/i18n/mail";
import { readConfig } from "@/lib/server/config";
import { openMailer } from "@/lib/server/mail";
import { newAddress, PASSWORD, Site } from "../support/site";
import { embeddedStorage } from "../support/storage";
import { HOUR, SECOND } from "../support/time";
import { post } from "./requests";

const storage = embeddedStorage();

const { subject, opening, closing } = mailMessages.es.reset;
const LETTER = { to: "ana@example.com", subject, text: `${opening}\n\n042137\n\n${closing}` };

/** It says that it has taken an email once `taking` resolves. */
async function smtpServer(taking) {
  const received = [];
  const server = new SMTPServer({
    disabledCommands: ["STARTTLS"],
    disableReverseLookup: true,
    allowInsecureAuth: true,
    onAuth: ({ username, password }, _, done) =>
      password === "p@ss" ? done(null, { user: username }) : done(new Error("Wrong password")),
    async onData(stream, { envelope }, done) {
      received.push({ envelope, message: await text(stream) });
      await taking;
      done();
    },
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => new Promise((resolve) => server.close(resolve)));
  const mailer = (password) => {
    const SMTP_URL = `smtp://site:${password}@127.0.0.1:${server.server.address().port}`;
    return openMailer(
      readConfig({ SMTP_URL, VERCEL: "1", PUBLIC_URL: "https://games.example.com" }),
      expect.fail,
    );
  };
  return { received, mailer };
}

test("an email goes through a real SMTP server, with its code unbroken", async () => {
  const { received, mailer } = await smtpServer();
  await mailer("p%40ss")(LETTER);
  expect(received).toHaveLength(1);
  expect(received[0].envelope).toMatchObject({
    mailFrom: { address: "sobremesa@games.example.com" },
    rcptTo: [{ address: LETTER.to }],
  });
  expect(received[0].message.match(/\d{6,}/g)).toEqual(["042137"]);
});

test("a server that refuses fails the sending", async () => {
  await expect((await smtpServer()).mailer("wrong")(LETTER)).rejects.toMatchObject({
    code: "EAUTH",
  });
});

test("a server that never greets fails the sending within 15 s", async () => {
  const server = createServer();
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => server.close());
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
  onTestFinished(() => vi.useRealTimers());
  const SMTP_URL = `smtp://127.0.0.1:${server.address().port}`;
  const sending = openMailer(readConfig({ SMTP_URL, VERCEL: "1" }), expect.fail)(LETTER);
  let failure;
  sending.catch(({ message }) => (failure = message));
  await once(server, "connection");
  // The client starts to wait for the greeting once it, too, has heard of the connection.
  await new Promise(setImmediate);
  await new Promise(setImmediate);
  vi.advanceTimersByTime(15 * SECOND);
  vi.useRealTimers();
  await expect.poll(() => failure).toBe("Greeting never received");
});

test.each([13, 60])("an email that takes %i s is no error, and its code works", async (seconds) => {
  let take;
  const { received, mailer } = await smtpServer(new Promise((resolve) => (take = resolve)));
  const site = new Site(storage(), { mailer: mailer("p%40ss") });
  const asking = post(site, "register", { email: newAddress(), password: PASSWORD, name: "Ana" });
  await expect.poll(() => received, { timeout: 20_000 }).toHaveLength(1);
  site.time.pass(seconds * SECOND);
  // A request waits for 20 s, and is then answered with the email still on its way.
  if (seconds > 20) await asking;
  take();
  const typed = {
    challengeId: (await asking).challengeId,
    code: /^\d{6}/m.exec(received[0].message)[0],
  };
  expect((await post(site, "verify", typed)).status).toBe(200);
});

function emptyOutbox() {
  const folder = scratchFolder();
  onTestFinished(folder.remove);
  const outbox = join(folder.path, "outbox");
  mkdirSync(outbox);
  return { env: { DATA_DIR: folder.path }, outbox };
}

test("deleting an account deletes its emails from the outbox, and nobody else's", async () => {
  const { env, outbox } = emptyOutbox();
  const site = new Site(storage(), { env });
  const email = `${"a-long-name.".repeat(5)}that-is-folded@example.com`;
  const ana = await site.enter("register", { email, password: PASSWORD, name: "Ana" });
  const mailer = openMailer(readConfig(env), () => {});
  for (const to of [email, `not-${email}`, email]) await mailer({ ...LETTER, to });
  await ana.call("account/delete", { password: PASSWORD });
  const left = readdirSync(outbox).map((name) => readFileSync(join(outbox, name), "utf8"));
  expect(left).toEqual([expect.stringContaining(`not-${email}`)]);
});

test.each(["", "smtp://127.0.0.1:1"])(
  "with SMTP_URL=%j, a start deletes the emails over a day old",
  async (SMTP_URL) => {
    const { env, outbox } = emptyOutbox();
    const [old, recent] = [25, 23].map(
      (hours) => `${Date.now() - hours * HOUR}-${randomUUID()}.eml`,
    );
    for (const name of [old, recent, "notes.txt"]) writeFileSync(join(outbox, name), "");
    openMailer(readConfig({ ...env, SMTP_URL }), expect.fail);
    await expect
      .poll(() => readdirSync(outbox).sort(), { timeout: 20_000 })
      .toEqual([recent, "notes.txt"]);
  },
);

test("with no server, an email is printed and written to the outbox", async () => {
  const { env, outbox } = emptyOutbox();
  const said = [];
  await openMailer(readConfig(env), (news) => said.push(news))(LETTER);
  const files = readdirSync(outbox);
  expect(files).toEqual([expect.stringMatching(/\.eml$/)]);
  const message = readFileSync(join(outbox, files[0]), "utf8");
  expect([message.match(/\d{6,}/g), message.includes(`To: ${LETTER.to}`)]).toEqual([
    ["042137"],
    true,
  ]);
  expect(said.join()).toContain("042137");
});

test("a serverless host with no server has no mail", () => {
  expect(openMailer(readConfig({ VERCEL: "1" }), expect.fail)).toBeNull();
});
