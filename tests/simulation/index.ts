import { parseArgs } from "node:util";
import { scratchFolder } from "@/bench/rooms/scratch";
import { openEmbedded } from "@/lib/server/storage/embedded/database";
import { describeFailure, Report } from "./report";
import { simulate, usesSql } from "./simulate";

const USAGE =
  "Usage: npm run simulate -- [--seeds COUNT] [--from FIRST], or --seed SEED for a trace";

function readOptions() {
  const text = { type: "string" };
  try {
    const { values } = parseArgs({ options: { seeds: text, from: text, seed: text } });
    for (const [name, value] of Object.entries(values)) {
      if (!/^[1-9]\d{0,14}$/.test(value))
        throw new Error(`--${name} must be a whole number from 1`);
    }
    const { seeds = 10_000, from = 1, seed } = values;
    return { first: Number(seed ?? from), count: seed ? 1 : Number(seeds), traces: Boolean(seed) };
  } catch (error) {
    console.error(`${error.message}\n${USAGE}`);
    process.exit(2);
  }
}

const { first, count, traces } = readOptions();
const [report, began] = [new Report(), performance.now()];
let folder, database;
try {
  for (let seed = first; seed < first + count; seed++) {
    if (usesSql(seed)) database ??= await openEmbedded((folder = scratchFolder()).path, () => {});
    const trace = traces ? [] : undefined;
    const run = await simulate(seed, { database: usesSql(seed) ? database : undefined, trace });
    report.add(run);
    if (trace) console.log(trace.join("\n"));
    if (run.failure) console.log(describeFailure(run));
    if (report.totals.seeds % 1000 === 0) console.log(`${report.totals.seeds} seeds`);
  }
} finally {
  await database?.close();
  folder?.remove();
}

const { user, system } = process.cpuUsage();
const [seconds, cpuMs] = [(performance.now() - began) / 1000, (user + system) / 1000 / count];
if (!traces) console.log(`\n${report}`);
console.log(`\n${report.failures.length} of ${count} seeds failed.`);
if (!traces)
  console.log(`It took ${seconds.toFixed(0)} s, and ${cpuMs.toFixed(0)} ms of CPU a seed.`);
process.exitCode = report.failures.length > 0 ? 1 : 0;
