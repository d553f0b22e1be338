import { once } from "node:events";
import { createServer } from "node:http";
import { connect } from "node:net";
import { text } from "node:stream/consumers";
import { setImmediate as nextTurn } from "node:timers/promises";
import { describe, expect, onTestFinished, test } from "vitest";
import { MB } from "@/lib/games/questions/pack-limits";
import { ARRIVING_BYTES, boundPageBody, LONGEST_MS, SILENCE_MS } from "@/lib/server/http/body";
import { LIMITS } from "@/lib/server/limits";
import { YEARS } from "../packs/packs";
import { exhaust } from "../support/crowd";
import { shoot } from "../support/fleets";
import { listening } from "../support/listening";
import { Site } from "../support/site";
import { range, tally } from "../support/sites";
import { embeddedStorage } from "../support/storage";
import { StillTime } from "../support/time";

const storage = embeddedStorage();

/** A request whose body the test sends piece by piece. `send` resolves once the server has taken it. */
function upload(site, path, token) {
  let stream;
  let asked = 0;
  const source = { start: (given) => void (stream = given), pull: () => void asked++ };
  const body = new ReadableStream(source, { highWaterMark: 0 });
  return {
    reply: site.request(path, { body, token }),
    wasRead: () => asked > 0,
    async send(piece) {
      while (asked === 0) await nextTurn();
      stream.enqueue(typeof piece === "string" ? Buffer.from(piece) : piece);
      await nextTurn();
    },
    end: () => stream.close(),
  };
}

/** Sends the start of a POST over a real connection. Gives all that comes back before it closes. */
function post(url, path, header, start) {
  const socket = connect(Number(new URL(url).port), "127.0.0.1");
  onTestFinished(() => void socket.destroy());
  socket.write(`POST ${path} HTTP/1.1\r\nHost: localhost\r\n${header}\r\n\r\n${start}`);
  return text(socket);
}

test("a body that stalls is answered 408, and its connection is closed", async () => {
  const site = new Site(storage());
  const reply = post(await listening(site), "/api/packs/preview", "Content-Length: 100", "a");
  await site.holding(1, SILENCE_MS);
  site.time.pass(SILENCE_MS);
  expect(await reply).toMatch(/^HTTP\/1.1 408 [^]*"too-slow"/);
});

test("a slow body is read while it keeps coming, but not for ever", async () => {
  const site = new Site(storage());
  const [honest, endless] = [upload(site, "/api/guest"), upload(site, "/api/guest")];
  for (const step of range(LONGEST_MS / 10_000)) {
    await endless.send(" ");
    if (step < 10) await honest.send(" ");
    else if (step === 10) honest.end();
    await nextTurn();
    site.time.pass(10_000);
  }
  expect([(await honest.reply).status, (await endless.reply).status]).toEqual([200, 408]);
});

test("200 stalled uploads hold no more than the bound, and keep out no move or honest upload", async () => {
  const site = new Site(storage());
  const { ana } = await site.battle();
  const nearlyAll = new Uint8Array(2 * MB - 1);
  const stalled = range(200).map(() => upload(site, "/api/packs/preview"));
  let held = stalled.length;
  for (const each of stalled) {
    void each.reply.then(() => held--);
    await each.send(nearlyAll);
  }
  await expect.poll(() => held).toBe(ARRIVING_BYTES / (2 * MB) - 1);

  site.time.pass(5000);
  const questions = Array(3000).fill({ text: "?".repeat(1000), value: 1 });
  expect((await ana.call("packs", { name: "Large", questions })).status).toBe(200);
  expect((await ana.act(shoot(0, 0))).status).toBe(200);
  site.time.pass(SILENCE_MS);
  expect(tally(await Promise.all(stalled.map(({ reply }) => reply)))).toEqual({ "too-slow": 200 });
});

test("a large body is not read for a caller who has no identity, or is past a limit", async () => {
  const site = new Site(storage());
  await exhaust(site, LIMITS.packSavesByAddress, { kind: "guest" });
  const tokens = [undefined, "wrong", (await site.guest()).token];
  const uploads = tokens.map((token) => upload(site, "/api/packs", token));
  const replies = await Promise.all(uploads.map(({ reply }) => reply));
  expect(replies.map(({ status }) => status)).toEqual([401, 401, 429]);
  expect(uploads.filter((each) => each.wasRead())).toEqual([]);
});

test("the sender of a body that is refused early gets the refusal, and cannot stay", async () => {
  const site = new Site(storage());
  const url = await listening(site);
  const body = JSON.stringify({ name: "Large", questions: Array(50_000).fill(YEARS[1]) });
  expect((await fetch(`${url}/api/packs`, { method: "POST", body })).status).toBe(401);
  await site.holding(0, 5000);

  const reply = post(url, "/api/packs", "Content-Length: 100", "{");
  await site.holding(1, 5000);
  site.time.pass(5000);
  expect(await reply).toMatch(/^HTTP\/1.1 401 /);
});

describe.each(["/", "/api/auth/signout", "/api/../settings"])("a body sent to %s", (path) => {
  /** Stands for Next, which reads all of a body before it answers. */
  async function pages() {
    const time = new StillTime();
    const server = createServer(async (request, response) => {
      boundPageBody(request, time);
      await nextTurn();
      response.end(await text(request).catch(() => ""));
    });
    await once(server.listen(0, "127.0.0.1"), "listening");
    onTestFinished(() => void server.close().closeAllConnections());
    return { time, url: `http://127.0.0.1:${server.address().port}` };
  }

  test("arrives whole if it is small", async () => {
    const { url } = await pages();
    const reply = await post(url, path, "Content-Length: 5\r\nConnection: close", "hello");
    expect(reply).toMatch(/^HTTP\/1.1 200 [^]*hello$/);
  });

  test("is cut off if it is large", async () => {
    const { url } = await pages();
    expect(await post(url, path, `Content-Length: ${MB}`, "a")).toMatch(/^HTTP\/1.1 413 /);
    const chunk = `10001\r\n${"a".repeat(0x10001)}`;
    expect(await post(url, path, "Transfer-Encoding: chunked", chunk)).toMatch(/^HTTP\/1.1 413 /);
  });

  test("is cut off if it stalls", async () => {
    const { url, time } = await pages();
    const reply = post(url, path, "Content-Length: 5", "");
    await expect.poll(() => time.waits).toEqual([SILENCE_MS]);
    time.pass(SILENCE_MS);
    expect(await reply).toMatch(/^HTTP\/1.1 408 /);
  });
});
