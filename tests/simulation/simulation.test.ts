import { expect, test } from "vitest";
import { catalog } from "@/lib/server/games/catalog";
import { embeddedStorage } from "../support/storage";
import { QUICK_SEEDS } from "./quick";
import { Report } from "./report";
import { simulate, usesSql } from "./simulate";

const storage = embeddedStorage();

async function traceOf(seed, database) {
  const trace = [];
  await simulate(seed, { trace, database });
  return trace;
}

test("the quick seeds break no rule, and between them meet every fault, kind of group and game", async () => {
  const report = new Report();
  for (const seed of QUICK_SEEDS) {
    report.add(await simulate(seed, { database: usesSql(seed) ? storage().database : undefined }));
  }
  expect(report.failures).toEqual([]);
  expect(Object.keys(report.faults).filter((fault) => report.faults[fault] === 0)).toEqual([]);
  expect(Object.keys(report.groups).filter((kind) => report.groups[kind] === 0)).toEqual([]);
  expect(Object.keys(report.matches).sort()).toEqual(catalog.map(({ id }) => id).sort());
  expect(Object.keys(report.scenarios)).toHaveLength(6);
  expect(report.events["rematch-asked"]).toBeGreaterThan(0);
});

test("a seed has one history, whatever ran before it and whichever database it has", async () => {
  const seeds = QUICK_SEEDS.slice(0, catalog.length + 1);
  const traces = new Map();
  for (const seed of seeds) traces.set(seed, await traceOf(seed));
  for (const seed of seeds.toReversed()) {
    expect(await traceOf(seed, storage().database)).toEqual(traces.get(seed));
  }
  expect(new Set([...traces.values()].map((trace) => String(trace.slice(1)))).size).toBe(
    seeds.length,
  );
});

test("a daily round that one instance opens and a slower one starts never goes back in time", async () => {
  for (const seed of [4194, 7954]) expect((await simulate(seed)).failure).toBeNull();
});
