import { expect, test } from "vitest";
import { botsContract } from "../storage/bots-contract";
import { homeworkContract } from "../storage/homework-contract";
import { playContract } from "../storage/play-contract";
import { quizContract } from "../storage/quiz-contract";
import { storeContract } from "../storage/store-contract";
import { Site } from "../support/site";
import { deployment } from "./deployment";
import { ageKeys, redisContract } from "./redis-contract";
import { sharedContract } from "./shared-contract";

const redis = deployment("redis");

storeContract(redis.storage);
playContract(redis.storage);
quizContract(redis.storage);
botsContract(redis.storage, redis.connect);
homeworkContract(redis.storage, (ms) => ageKeys(redis, ms));
redisContract(redis);
sharedContract(redis, () => redis.redis);

test("a connection's settings do not leak into the next one's", async () => {
  await redis.connect({ REDIS_URL: redis.env.REDIS_URL.replace("redis:", "rediss:") });
  await expect((await redis.connect()).live.ping()).resolves.toBeUndefined();
});

test("a wrong password is the cause that the log gives, and is not quoted", async () => {
  const REDIS_URL = redis.env.REDIS_URL.replace("//", "//nobody:hunter2@");
  const site = new Site(await redis.connect({ REDIS_URL }));
  expect((await site.request("/api/guest", { body: {} })).status).toBe(503);
  expect(site.logged).toMatchObject([{ err: { message: "Redis failed: WRONGPASS" } }]);
});
