import { sql } from "drizzle-orm";
import { expect, test } from "vitest";
import { FAST_RECHECK_MS, SLOW_RECHECK_MS } from "@/lib/server/rooms/watchers";
import { arenaContract } from "../storage/arena-contract";
import { quickContract } from "../storage/quick-contract";
import { accountsContract } from "../storage/accounts-contract";
import { recordsContract } from "../storage/records-contract";
import { botsContract } from "../storage/bots-contract";
import { homeworkContract } from "../storage/homework-contract";
import { picturesContract } from "../storage/pictures-contract";
import { playContract } from "../storage/play-contract";
import { quizContract } from "../storage/quiz-contract";
import { sqlContract } from "../storage/sql-contract";
import { storeContract } from "../storage/store-contract";
import { shoot } from "../support/fleets";
import { Site } from "../support/site";
import { deployment } from "./deployment";
import { locksContract } from "./locks-contract";
import { sharedContract } from "./shared-contract";

const postgres = deployment("postgres");
const execute = (statement) => postgres.storage().database.query((db) => db.execute(statement));

storeContract(postgres.storage);
sqlContract(postgres.storage);
playContract(postgres.storage);
quizContract(postgres.storage);
botsContract(postgres.storage, postgres.connect);
arenaContract(postgres.storage);
quickContract(postgres.storage);
accountsContract(postgres.storage);
recordsContract(postgres.storage);
picturesContract(postgres.storage);
homeworkContract(postgres.storage);
locksContract(postgres);
sharedContract(postgres, () => postgres.postgres);

test("instances that start together on an empty database all come up", async () => {
  await execute(sql`create database empty`);
  const POSTGRES_URL = postgres.env.POSTGRES_URL.replace(/postgres$/, "empty");
  const storages = await Promise.all([1, 2, 3, 4].map(() => postgres.connect({ POSTGRES_URL })));
  const secrets = await Promise.all(storages.map(({ live }, n) => live.keepSecret(`secret ${n}`)));
  expect(new Set(secrets).size).toBe(1);
});

test("a held request that loses its LISTEN falls back to a re-check each second", async () => {
  const [here, there] = [new Site(postgres.storage()), new Site(await postgres.connect())];
  const { ana, bea, version } = await here.battle();
  const poll = bea.on(there).state({ since: version, wait: 25 });
  await there.holding(1, SLOW_RECHECK_MS);
  await execute(
    sql`select pg_terminate_backend(pid) from pg_stat_activity where query like 'listen%'`,
  );
  await there.holding(1, FAST_RECHECK_MS);
  await ana.act(shoot(0, 0));
  there.time.pass(FAST_RECHECK_MS);
  expect((await poll).view.version).toBe(version + 1);
});
