import { mkdtempSync, rmSync } from "node:fs";
import { cpus, tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import { parseArgs } from "node:util";
import * as z from "zod";
import { below, numberedSeed, seededRandom } from "@/lib/games/random";
import { Pair } from "./pair";
import { fireSalvo } from "./salvo";
import { startServer, type Server } from "./server";

/** Each match is first played up to this far, so that some end and start again while measured. */
const HEAD_START_MOVES = 60;
const SALVOS = 100;

const { values } = parseArgs({
  options: {
    matches: { type: "string", default: "100" },
    seconds: { type: "string", default: "60" },
  },
});
const amount = z.coerce.number().int().min(1).max(3600);
const { matches, seconds } = z.object({ matches: amount, seconds: amount }).parse(values);
const random = seededRandom(numberedSeed(1));

async function playEverySecond(pair: Pair, from: number): Promise<number[]> {
  const delays: number[] = [];
  for (let second = 0; second < seconds; second++) {
    await pause(Math.max(0, from + second * 1000 - performance.now()));
    delays.push(await pair.move());
  }
  return delays;
}

async function measureMoves(server: Server, pairs: Pair[]): Promise<void> {
  await Promise.all(
    pairs.map(async (pair) => {
      for (let left = below(HEAD_START_MOVES, random); left > 0; left--) await pair.move();
    }),
  );
  console.log(`Playing ${matches} matches at a move a second each, for ${seconds} s.`);
  const began = performance.now();
  const delays = await Promise.all(
    pairs.map((pair) => playEverySecond(pair, began + random() * 1000)),
  );
  const rate = (matches * seconds) / ((performance.now() - began) / 1000);
  const sorted = delays.flat().sort((a, b) => a - b);
  const percentile = (share: number): string =>
    `${sorted[Math.ceil(share * sorted.length) - 1]?.toFixed(1)} ms`;
  const finished = pairs.reduce((sum, pair) => sum + pair.matchesFinished, 0);

  console.log(`
${sorted.length} moves, ${rate.toFixed(0)} a second; ${finished} matches ended
From a move to the rival's view:
  median  ${percentile(0.5)} (target: at most 15)
  p99     ${percentile(0.99)} (target: at most 100)
  worst   ${percentile(1)}
Server memory: ${server.megabytes().toFixed(0)} MB (target: under 450)`);
}

async function checkSalvos(server: Server): Promise<void> {
  let [answered, wrong] = [0, 0];
  for (let count = 0; count < SALVOS; count++) {
    const salvo = await fireSalvo(server.url, random);
    answered += salvo.answered;
    if (salvo.answered !== salvo.stored) wrong++;
  }
  console.log(
    `Ten shots at once, ${SALVOS} times: ${answered} answered; ${wrong} salvos differ from the log`,
  );
  if (wrong > 0) process.exitCode = 1;
}

console.log(`Node ${process.version}, ${cpus().length} × ${cpus()[0]?.model}, embedded storage`);
const folder = mkdtempSync(join(tmpdir(), "sobremesa-bench-"));
const server = await startServer({ DATA_DIR: folder, RATE_LIMITS: "off" });
const pairs: Pair[] = [];
try {
  while (pairs.length < matches) pairs.push(await Pair.open(server.url, random));
  // A failed poll ends the run, which would otherwise wait for its view for ever.
  await Promise.race([measureMoves(server, pairs), ...pairs.map((pair) => pair.poll())]);
  await checkSalvos(server);
} finally {
  for (const pair of pairs) pair.stop();
  await server.stop();
  rmSync(folder, { recursive: true, force: true });
}
