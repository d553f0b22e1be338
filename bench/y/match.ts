import * as z from "zod";
import { builtIn, Foul } from "@/bin/y/match/entrant";
import { Program } from "@/bin/y/match/program";
import { Interruption, referee } from "@/bin/y/match/referee";
import { describeScore } from "@/bin/y/match/scoreboard";
import { timedPlayer } from "@/bin/y/player";
import { numberedSeed, pick, seededRandom, shuffled, type Random } from "@/lib/games/random";
import { cellsOf, emptyBoard, indexOf, nameOf, withStone, type Cell } from "@/lib/games/y/board";
import { STRENGTHS } from "@/lib/games/y/engine/levels";
import { Search } from "@/lib/games/y/engine/search";
import { Tree } from "@/lib/games/y/engine/tree";
import { boardSize, count, readCommandLine } from "./options";

/** How far from even an opening's chance may be after a short search, and then after a long one. */
const EVENNESS_CHECKS = [
  { steps: 500, tolerance: 0.1 },
  { steps: 30_000, tolerance: 0.05 },
];
/** The tries for each opening wanted. It is bounded because small boards have few even openings, or none. */
const TRIES_EACH = 40;

/** Every first stone, in a random order. Most of these decide the game between good players. */
function anyOpenings(size: number, random: Random): Cell[][] {
  return shuffled(cellsOf(size), random).map((cell) => [cell]);
}

/** Different pairs of random stones, one of each colour, after which the search finds the game even. */
function evenOpenings(size: number, count: number, random: Random): Cell[][] {
  const search = new Search(size, new Tree());
  const openings = new Map<string, Cell[]>();
  for (let tries = 0; openings.size < count && tries < count * TRIES_EACH; tries++) {
    const [blue, red] = [pick(cellsOf(size), random), pick(cellsOf(size), random)];
    const played = [blue, red].map(indexOf);
    if (played[0] === played[1]) continue;
    search.begin(
      { ...withStone(withStone(emptyBoard(size), blue, 0), red, 1), turn: 0 },
      played,
      random,
    );
    const isEven = EVENNESS_CHECKS.every(({ steps, tolerance }) => {
      for (let step = 0; step < steps; step++) search.step();
      return Math.abs((search.rootMoves()[0]?.chance ?? 0) - 0.5) <= tolerance;
    });
    if (isEven) openings.set(played.join(), [blue, red]);
  }
  return openings.size > 0 ? [...openings.values()] : anyOpenings(size, random);
}

/** No program needs this long to answer, beyond the time that it was given. */
const GRACE_MS = 60_000;

const USAGE = `Usage: npm run bench:y -- [OPTIONS] PROGRAM [-- ITS ARGUMENTS]

  --size 9  --games 100  --level max  --seed 1
  --openings even   two stones that leave the game even; or any: every first stone
  --time-ms 200     our time for a move
  --rival-ms 200    the program's, sent as time_settings (by default the same as ours)
  --send COMMAND    a GTP command to send it before each game; may be repeated`;

const { options, words } = readCommandLine(
  USAGE,
  {
    size: boardSize.default(9),
    games: count.default(100),
    level: z.enum(STRENGTHS).default("max"),
    openings: z.enum(["even", "any"]).default("even"),
    seed: count.default(1),
    "time-ms": count.default(200),
    "rival-ms": count.optional(),
    send: z.array(z.string()).default([]),
  },
  { needsWords: true },
);
const { size, games, level, seed, send, "time-ms": ourMs, "rival-ms": rivalMs = ourMs } = options;
const random = seededRandom(numberedSeed(seed));
const interruption = new Interruption();
const { signal } = interruption;
const us = builtIn(level, timedPlayer(level, ourMs, random));
const rival = new Program({
  name: "The program",
  words,
  send,
  timeMs: rivalMs,
  timeoutMs: rivalMs + GRACE_MS,
  signal,
  warn: (text) => console.log(`${text} Set that with --send.`),
});
const times = { ours: Array<number>(), theirs: Array<number>() };

/** Whether we win. A forfeit says nothing of strength, so any but a resignation ends the benchmark. */
async function playGame(opening: Cell[], weStart: boolean): Promise<boolean> {
  const { play, winner, reason } = await referee({
    ...(weStart ? { blue: us, red: rival } : { blue: rival, red: us }),
    size,
    swap: false,
    opening,
    signal,
    onMove: (entrant, tookMs) => times[entrant === us ? "ours" : "theirs"].push(tookMs),
  });
  if (reason && play.outcome?.reason !== "resign") throw new Error(reason);
  return winner === us;
}

async function playGames(openings: Cell[][]): Promise<void> {
  let wins = 0;
  for (let game = 0; game < games; game++) {
    const opening = openings[Math.floor(game / 2) % openings.length] ?? [];
    const won = await playGame(opening, game % 2 === 0);
    wins += Number(won);
    const side = game % 2 === 0 ? "first" : "second";
    console.log(
      `${game + 1}. ${opening.map((cell) => nameOf(size, cell)).join(" ")}, as ${side}: ${won ? "won" : "lost"} (${wins} so far)`,
    );
  }
  console.log(`\nSize ${size}, ${level} at ${ourMs} ms: ${describeScore(wins, games)}`);
  console.log(`Our moves: ${describeTimes(times.ours)}\nIts moves: ${describeTimes(times.theirs)}`);
}

function describeTimes(log: number[]): string {
  const sorted = log.toSorted((a, b) => a - b);
  const at = (share: number): string =>
    `${sorted[Math.ceil(share * sorted.length) - 1]?.toFixed(0)} ms`;
  return `median ${at(0.5)}, upper quartile ${at(0.75)}, longest ${at(1)}`;
}

try {
  // Finding even openings takes long, so the program is tried first.
  await interruption.guard([rival], () => rival.begin(size));
  if (!signal.aborted) {
    const openings =
      options.openings === "even"
        ? evenOpenings(size, Math.ceil(games / 2), random)
        : anyOpenings(size, random);
    await interruption.guard([rival], () => playGames(openings));
  }
  process.exitCode = interruption.status;
} catch (error) {
  const message = error instanceof Error ? error.message : error;
  console.error(error instanceof Foul ? `${rival.name} ${message}` : message);
  process.exitCode = 1;
}
