import { expect, test } from "vitest";
import { SLOW_RECHECK_MS } from "@/lib/server/rooms/watchers";
import { botsContract } from "../storage/bots-contract";
import { playContract } from "../storage/play-contract";
import { quizContract } from "../storage/quiz-contract";
import { storeContract } from "../storage/store-contract";
import { shoot } from "../support/fleets";
import { Site } from "../support/site";
import { SECOND, StillTime } from "../support/time";
import { deployment } from "./deployment";
import { redisContract } from "./redis-contract";
import { sharedContract } from "./shared-contract";

const upstash = deployment("upstash");

storeContract(upstash.storage);
playContract(upstash.storage);
quizContract(upstash.storage);
botsContract(upstash.storage, upstash.connect);
redisContract(upstash);

test("a move is three commands in one request, with no read", async () => {
  const { ana } = await new Site(upstash.storage()).battle();
  upstash.front.commands.length = 0;
  await ana.act(shoot(0, 0));
  const names = upstash.front.commands.map(([name]) => name);
  expect(names).toEqual(["HGET", "HSETNX", "PUBLISH"]);
});

test("two idle players on two instances cost two commands each for each poll", async () => {
  const time = new StillTime();
  const sites = [upstash.storage(), await upstash.connect()].map(
    (each) => new Site(each, { time }),
  );
  const { ana, bea, version } = await sites[0].battle();
  async function pollOnce() {
    const polls = [ana, bea.on(sites[1])].map((each) => each.state({ since: version, wait: 25 }));
    await sites[0].holding(2, SLOW_RECHECK_MS);
    time.pass(25 * SECOND);
    expect((await Promise.all(polls)).map(({ status }) => status)).toEqual([204, 204]);
  }
  await pollOnce();
  upstash.front.commands.length = 0;
  for (let polls = 0; polls < 6; polls++) await pollOnce();
  const names = upstash.front.commands.map(([name]) => name);
  expect(names.sort()).toEqual(["HMGET", "HSET"].flatMap((name) => Array(12).fill(name)));
});

test("a write whose reply is dropped, and which the client sends again, is one move", async () => {
  const { ana, version } = await new Site(upstash.storage()).battle();
  upstash.front.dropNextReply = true;
  const { view, result } = await ana.post("shoot", { cell: { row: 9, col: 5 } });
  expect(upstash.front.dropNextReply).toBe(false);
  expect([view.version, result.outcome]).toEqual([version + 1, "hit"]);
});

test("a stream that ends in silence costs one slow re-check, and is then opened again", async () => {
  const [here, there] = [new Site(upstash.storage()), new Site(await upstash.connect())];
  const { ana, bea, version } = await here.battle();
  const poll = bea.on(there).state({ since: version, wait: 25 });
  await there.holding(1, SLOW_RECHECK_MS);
  for (const stream of upstash.front.streams) stream.end();
  await expect.poll(() => upstash.front.streams.size, { timeout: 20_000 }).toBe(0);
  await ana.act(shoot(9, 5));
  there.time.pass(SLOW_RECHECK_MS);
  expect((await poll).view.version).toBe(version + 1);

  const next = bea.on(there).state({ since: version + 1, wait: 25 });
  await there.holding(1, SLOW_RECHECK_MS);
  await ana.act(shoot(9, 6));
  expect((await next).view.version).toBe(version + 2);
});

test("a wrong token shows in health", async () => {
  const site = new Site(await upstash.connect({ UPSTASH_REDIS_REST_TOKEN: "wrong" }));
  expect(await site.request("/api/health")).toMatchObject({
    status: 503,
    multiplayer: "unreachable",
  });
});

sharedContract(upstash, () => upstash.redis);
