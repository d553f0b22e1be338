import { chooseShot, hiddenFleet } from "@/lib/games/fleet/computer";
import { randomFleet } from "@/lib/games/fleet/placement";
import type { Shot } from "@/lib/games/fleet/schemas";
import { salvosIn } from "@/lib/games/fleet/shots";
import { LEVELS } from "@/lib/games/game";
import { numberedSeed, seededRandom } from "@/lib/games/random";
import { describeMachine, timed } from "../machine";
import { cellLearner, densityShooter, positionLearner } from "./rivals";
import { bombard, oneMapShooter, salvoShooterAt, winsDuel } from "./salvo";
import { average, printRow, RULES, shooterAt, shown, SPACINGS, trial } from "./trial";

const GAMES = 10_000;
const HIDING_GAMES = 2_000;
const SALVO_GAMES = 1_000;
const REPEATS = 200;

/** The worst case for `max`: lone hits have the most explanations. No level's own shots lead here. */
const SCATTERED_HITS = [
  { row: 4, col: 4 },
  { row: 5, col: 5 },
  { row: 3, col: 6 },
  { row: 6, col: 3 },
  { row: 7, col: 7 },
].map((cell): Shot => ({ cell, outcome: "hit" }));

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
    "a salvo at the same hits": () =>
      salvoShooterAt("max")(SCATTERED_HITS, 5, RULES.touching, random),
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
      ["position learner", positionLearner(hiddenFleet, rules), "hidden", hiddenFleet],
    ] as const;
    for (const [name, shooter, fleet, placer] of duels) {
      printRow(name, fleet, spacing, shown(trial(shooter, placer, rules, HIDING_GAMES)));
    }
  }
}

function reportSalvo(): void {
  console.log(
    `\nSalvos of five to sink a random fleet, and duels lost to max, over ${SALVO_GAMES} games`,
  );
  printRow("gunner", "ships", "salvos", "ms a salvo", "max wins, %");
  const salvoShooters = [
    ...LEVELS.map((level) => [level, salvoShooterAt(level)] as const),
    ["one map", oneMapShooter] as const,
  ];
  const games = Array.from({ length: SALVO_GAMES }, (_, game) => game);
  for (const [name, salvoShooter] of salvoShooters) {
    for (const spacing of SPACINGS) {
      const rules = RULES[spacing];
      const { value, milliseconds } = timed(() =>
        games.map((game) => salvosIn(bombard(salvoShooter, rules, game))),
      );
      const each = milliseconds / (average(value).mean * SALVO_GAMES);
      const duel = (game: number): number =>
        100 * Number(winsDuel(salvoShooterAt("max"), salvoShooter, rules, game));
      printRow(
        name,
        spacing,
        shown(value),
        each.toFixed(3),
        name === "max" ? "" : shown(games.map(duel)),
      );
    }
  }
}

console.log(describeMachine());
const REPORTS = {
  levels: reportLevels,
  slow: reportSlowMoves,
  hiding: reportHiding,
  salvo: reportSalvo,
};
const asked = process.argv.slice(2);
for (const [name, report] of Object.entries(REPORTS)) {
  if (asked.length === 0 || asked.includes(name)) report();
}
