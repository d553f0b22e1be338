import { execSync } from "node:child_process";
import { closeSync, fdatasyncSync, openSync, writeSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { gaugesOf, quantile, withServer, type Size } from "../load";
import { flatOut, headStart, playSteadily, random, withPairs, type Rivals } from "../pair";
import { startServer } from "../server";

const FOLDER = fileURLToPath(new URL(".", import.meta.url));
const ROUNDS = 3;
const FLUSHES = 200;

/** A server and the matches on it. */
type Side = { url: string; pairs: readonly Rivals[] };

/** What one side did, and the seconds of CPU that its server and its players took for it. */
type Work = { delays: number[]; serverSeconds: number; playersSeconds: number };

type Play = (pairs: readonly Rivals[]) => Promise<number[]>;

export async function measurePeer({ matches, seconds }: Size): Promise<void> {
  execSync("npm ci --ignore-scripts --prefer-offline --no-audit --no-fund --loglevel=error", {
    cwd: FOLDER,
  });
  console.log(`Sobremesa with its default settings, and boardgame.io in memory: ${matches} matches each.
They take turns, for ${ROUNDS} rounds after a warm-up.`);
  await withServer(
    ({ url }, dataDir) =>
      withPairs([url], matches, (pairs) =>
        withPeer(matches, (peer) => compare({ url, pairs }, peer, seconds, dataDir)),
      ),
    undefined,
    { settings: {} },
  );
}

async function withPeer(matches: number, measure: (peer: Side) => Promise<void>): Promise<void> {
  // Outside production, boardgame.io makes slow checks for developers, in its client too.
  Object.assign(process.env, { NODE_ENV: "production" });
  const { PeerPair } = await import("./pair");
  const server = await startServer({}, ["--import", "tsx", join(FOLDER, "server.ts")]);
  const pairs = [];
  try {
    while (pairs.length < matches) pairs.push(await PeerPair.open(server.url, random));
    await measure({ url: server.url, pairs });
  } finally {
    for (const pair of pairs) pair.stop();
    await server.stop();
  }
}

async function compare(ours: Side, peer: Side, seconds: number, dataDir: string): Promise<void> {
  const fast: Play = (pairs) =>
    flatOut(
      pairs.map((pair) => () => pair.move()),
      seconds / 12,
    );
  for (const { pairs } of [ours, peer]) {
    await headStart(pairs);
    // V8 goes on compiling either server for its first 20,000 moves or so.
    for (let round = 0; round < ROUNDS; round++) await fast(pairs);
  }

  console.log(`\n${"As fast as they go".padEnd(40)}   Sobremesa  boardgame.io`);
  const busy = await inRounds([ours, peer], fast);
  for (const [index, round] of busy.entries()) {
    printRatio(`Round ${index + 1}`, round.map(movesPerCpuSecond));
  }
  const allBusy = totals(busy);
  printRatio("Moves for each CPU second", allBusy.map(movesPerCpuSecond), "(target: 1× or more)");
  printRow("The players' own CPU for a move, µs", allBusy.map(playersMicroseconds), 0);

  console.log("\nAt a move a second in each match");
  const steady = totals(
    await inRounds([ours, peer], (pairs) => playSteadily(pairs, Math.round(seconds / 6) || 1)),
  );
  const delays = (share: number): number[] => steady.map((work) => quantile(work.delays, share));
  const [median = NaN, peersMedian = NaN] = delays(0.5);
  const flush = await flushMs(dataDir);
  printRatio("Moves for each CPU second", steady.map(movesPerCpuSecond));
  printRow(
    "To the rival's view: median, ms",
    delays(0.5),
    2,
    `${(median - peersMedian).toFixed(2)} more (target: at most ${(1 + flush).toFixed(2)}, which is 1 and a flush)`,
  );
  printRow("To the rival's view: p99, ms", delays(0.99), 2);
  printRow("One flush: median, ms", [flush], 2);
}

/**
 * Gives each round's work by side. A server's CPU is counted over the whole round, the other side's
 * turn included, so that it also pays for any work that it puts off.
 */
async function inRounds(sides: readonly Side[], play: Play): Promise<Work[][]> {
  const rounds: Work[][] = [];
  while (rounds.length < ROUNDS) {
    const before = await Promise.all(sides.map(gaugesOf));
    const turns = [];
    for (const { pairs } of sides) {
      const start = process.cpuUsage();
      const delays = await play(pairs);
      const { user, system } = process.cpuUsage(start);
      turns.push({ delays, playersSeconds: (user + system) / 1e6 });
    }
    const after = await Promise.all(sides.map(gaugesOf));
    rounds.push(
      turns.map((turn, side) => ({
        ...turn,
        serverSeconds: (after[side]?.cpuSeconds ?? NaN) - (before[side]?.cpuSeconds ?? NaN),
      })),
    );
  }
  return rounds;
}

function totals(rounds: Work[][]): Work[] {
  return rounds.reduce((sums, round) =>
    sums.map((sum, side) => ({
      delays: sum.delays.concat(round[side]?.delays ?? []),
      serverSeconds: sum.serverSeconds + (round[side]?.serverSeconds ?? NaN),
      playersSeconds: sum.playersSeconds + (round[side]?.playersSeconds ?? NaN),
    })),
  );
}

function movesPerCpuSecond({ delays, serverSeconds }: Work): number {
  return delays.length / serverSeconds;
}

function playersMicroseconds({ delays, playersSeconds }: Work): number {
  return (1e6 * playersSeconds) / delays.length;
}

/** The median time to append a move's worth of bytes and flush them, at about the pace of the moves. */
async function flushMs(folder: string): Promise<number> {
  const file = openSync(join(folder, "flushed"), "a");
  const times: number[] = [];
  while (times.length < FLUSHES) {
    await pause(10);
    const began = performance.now();
    writeSync(file, Buffer.alloc(200));
    fdatasyncSync(file);
    times.push(performance.now() - began);
  }
  closeSync(file);
  return quantile(times, 0.5);
}

function printRatio(name: string, [ours = NaN, peers = NaN]: number[], target = ""): void {
  printRow(name, [ours, peers], 0, `${(ours / peers).toFixed(2)}× ${target}`);
}

function printRow(name: string, figures: number[], digits: number, note = ""): void {
  const columns = figures.map((figure) => figure.toFixed(digits).padStart(12));
  console.log(`  ${[name.padEnd(36), ...columns, note].join("  ")}`.trimEnd());
}
