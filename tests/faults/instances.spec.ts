import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "@playwright/test";
import { BROKEN_CONNECTION, Crowd, REFUSAL } from "./crowd";
import { Pair } from "./pair";
import { report } from "./report";
import { DURABLE, startSite } from "./site";

let site;
let crowd;

// One site serves them all, so each also shows that it has recovered from the last.
test.describe.configure({ mode: "default" });

test.beforeAll(async () => {
  site = await startSite({ instances: 2, redis: DURABLE });
});

test.beforeEach(async () => {
  crowd = await new Crowd(site.instances).enter();
});

test.afterAll(() => site?.remove());

test("one of two instances is killed in mid-match, and the other plays on", async () => {
  const [first] = site.instances;
  await crowd.strike(first.kill);
  await crowd.play(2);
  await crowd.meets(BROKEN_CONNECTION);
  await first.start();
  await crowd.audit();
});

for (const [fault, cause, cure] of [
  ["stopped", ({ redis }) => redis.stop("SIGTERM"), ({ redis }) => redis.start()],
  ["killed", ({ redis }) => redis.stop("SIGKILL"), ({ redis }) => redis.start()],
  ["frozen", ({ redis }) => redis.freeze(), ({ redis }) => redis.thaw()],
]) {
  test(`Redis is ${fault} under load: a 503, and then every match goes on`, async () => {
    await crowd.strike(() => cause(site));
    await crowd.meets(REFUSAL);
    await cure(site);
    await crowd.audit();
    report(`Redis ${fault}`, crowd.pairs);
  });
}

test("an instance starts while both stores are down, and serves once they are back", async () => {
  const { instances, redis, postgres } = site;
  await crowd.strike(() => Promise.all([redis.stop(), postgres.stop(), instances[1].kill()]));
  await instances[1].start();
  const health = await fetch(`${instances[1].url}/api/health`);
  expect([health.status, await health.json()]).toMatchObject([
    503,
    { multiplayer: "unreachable", database: "unreachable" },
  ]);
  await crowd.meets(REFUSAL);
  await Promise.all([redis.start(), postgres.start()]);
  await crowd.audit();
});

async function signUp(line, email) {
  const account = { email, name: email.split("@")[0], password: "tres patos en remojo" };
  const { challengeId } = await line.insist(null, "account/register", account);
  const outbox = join(site.folder.path, "outbox");
  const message = readdirSync(outbox)
    .map((name) => readFileSync(join(outbox, name), "utf8"))
    .find((text) => text.includes(`To: ${email}`));
  const [code] = /^\d{6}(?=\r?$)/m.exec(message);
  return (await line.insist(null, "account/verify", { challengeId, code })).token;
}

for (const [fault, cause, cure] of [
  // SIGQUIT ends every backend at once, and the next start recovers as from a crash.
  ["crashed", ({ postgres }) => postgres.stop("SIGQUIT"), ({ postgres }) => postgres.start()],
  ["silent", ({ link }) => link.cut(), ({ link }) => link.mend()],
]) {
  test(`matches end while PostgreSQL is ${fault}, and each is recorded once it is back`, async () => {
    const rated = new Pair(site.instances);
    rated.rules = { size: 9, clock: { type: "turn", seconds: 3600 } };
    for (const name of ["ana", "bea"]) {
      rated.tokens.push(await signUp(rated.line, `${name}-${fault}@example.com`));
    }
    await rated.move();
    // Both instances come to know both sessions.
    await rated.auditRooms();

    await crowd.strike(() => cause(site));
    await crowd.play(1);
    await rated.move();
    for (const pair of [rated, ...crowd.pairs]) if (!pair.room.view.outcome) await pair.resign(1);
    await crowd.play(1);
    expect(await rated.line.send(rated.tokens[0], "me/history")).toBeNull();
    report(`History, PostgreSQL ${fault}`, [rated]);

    await cure(site);
    await Promise.all([crowd.audit(), rated.auditRooms(), rated.auditRecords()]);
    const { match } = await rated.line.insist(null, `matches/${rated.room.view.matchId}`);
    for (const [seat, { rating }] of match.players.entries()) {
      const { ratings } = await rated.line.insist(rated.tokens[seat], "me/stats");
      expect(Math.sign(rating.change)).toBe(seat === 0 ? 1 : -1);
      expect(ratings.y).toMatchObject({ value: 1500 + rating.change, matches: 1 });
    }
  });
}
