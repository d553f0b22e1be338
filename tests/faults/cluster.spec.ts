import { expect, test } from "@playwright/test";
import { Crowd } from "./crowd";
import { DURABLE, startSite } from "./site";

let site;

test.afterEach(() => site?.remove());

test("on a cluster, slots move during play with no refusal, and then a server is killed", async () => {
  site = await startSite({ instances: 2, redis: DURABLE, cluster: true });
  const { instances, redis } = site;
  const crowd = await new Crowd(instances).enter();
  const keyOf = ({ room }) => `sobremesa:room:${room.code}`;

  await crowd.strike(async () => {
    for (const pair of crowd.pairs) await redis.moveSlotOf(keyOf(pair));
    for (const index of ["pending", "due"]) await redis.moveSlotOf(`sobremesa:${index}`);
  });
  await crowd.settle();
  expect(crowd.pairs.flatMap(({ line }) => line.refusals)).toEqual([]);
  const errors = await Promise.all(redis.nodes.map(({ send }) => send("INFO", "errorstats")));
  expect(String(errors), "the instances were redirected").toContain("errorstat_MOVED");

  const [first] = redis.nodes;
  await crowd.strike(() => first.stop("SIGKILL"));
  await first.start();
  await crowd.settle();
  for (const pair of crowd.pairs) if (!pair.room.view.outcome) await pair.resign(0);
  await crowd.audit();
});
