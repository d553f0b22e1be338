import { cpus } from "node:os";
import { LEVELS } from "@/lib/games/game";
import { chooseShot } from "@/lib/games/fleet/computer";
import { hiddenFleet } from "@/lib/games/fleet/computer/hide";
import { randomFleet } from "@/lib/games/fleet/placement";
import type { Shot } from "@/lib/games/fleet/schemas";
import { numberedSeed, seededRandom } from "@/lib/games/random";
import { berthLearner, cellLearner, densityShooter } from "./fleet-rivals";
import { average, RULES, shooterAt, SPACINGS, trial } from "./fleet-trial";

const GAMES = 10_000;
const HIDING_GAMES = 2_000;
const REPEATS = 200;

/** Lone hits in open water have the most accounts. No level gets here by its own shots. */
const SCATTERED_HITS = [
  { row: 4, col: 4 },
  { row: 5, col: 5 },
  { row: 3, col: 6 },
  { row: 6, col: 3 },
  { row: 7, col: 7 },
].map((cell): Shot => ({ cell, outcome: "hit" }));

/** Processor time, which other work on the machine disturbs less than the clock. */
function timed<Value>(work: () => Value): { value: Value; milliseconds: number } {
  const start = process.cpuUsage();
  const value = work();
  const { user, system } = process.cpuUsage(start);
  return { value, milliseconds: (user + system) / 1000 };
}

function shown(shots: readonly number[]): string {
  const { mean, standardError } = average(shots);
  return `${mean.toFixed(2)} ± ${standardError.toFixed(2)}`;
}

function printRow(...columns: string[]): void {
  console.log(columns.map((column) => column.padEnd(16)).join(""));
}

function reportLevels(): void {
  console.log(`\nShots to sink a random fleet, ± standard error, over ${GAMES} games`);
  printRow("level", "ships", "shots", "ms a move");
  for (const level of LEVELS) {
    for (const spacing of SPACINGS) {
      const { value, milliseconds } = timed(() =>
        trial(shooterAt(level), randomFleet, RULES[spacing], GAMES),
      );
      const moves = average(value).mean * GAMES;
      printRow(level, spacing, shown(value), (milliseconds / moves).toFixed(3));
    }
  }
}

function reportSlowMoves(): void {
  const random = seededRandom(numberedSeed(0));
  const moves = {
    "hiding a fleet": () => hiddenFleet(RULES.apart, random),
    "five lone hits where ships may touch": () =>
      chooseShot(SCATTERED_HITS, RULES.touching, "max", random),
  };
  console.log(`\nThe slow moves of max, averaged over ${REPEATS}`);
  for (const [name, move] of Object.entries(moves)) {
    const { milliseconds } = timed(() => Array.from({ length: REPEATS }, () => move()));
    console.log(`${name}: ${(milliseconds / REPEATS).toFixed(2)} ms`);
  }
}

function reportHiding(): void {
  console.log(`\nShots to sink the fleet of max, over ${HIDING_GAMES} games`);
  printRow("shooter", "fleet", "ships", "shots");
  for (const spacing of SPACINGS) {
    const rules = RULES[spacing];
    const duels = [
      ["density", densityShooter(), "random", randomFleet],
      ["density", densityShooter(), "hidden", hiddenFleet],
      ["cell learner", cellLearner(hiddenFleet, rules), "hidden", hiddenFleet],
      ["berth learner", berthLearner(hiddenFleet, rules), "hidden", hiddenFleet],
    ] as const;
    for (const [name, shooter, fleet, placer] of duels) {
      printRow(name, fleet, spacing, shown(trial(shooter, placer, rules, HIDING_GAMES)));
    }
  }
}

console.log(`Node ${process.version} on ${cpus()[0]?.model ?? "an unknown processor"}`);
reportLevels();
reportSlowMoves();
reportHiding();
