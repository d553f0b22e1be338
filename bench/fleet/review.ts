import { hiddenFleet } from "@/lib/games/fleet/computer";
import { randomFleet } from "@/lib/games/fleet/placement";
import { scoreOf } from "@/lib/games/fleet/review/score";
import { chancesAfter, EFFORT, judgeVolleys } from "@/lib/games/fleet/review/volleys";
import { LEVELS } from "@/lib/games/game";
import { numberedSeed, seededRandom } from "@/lib/games/random";
import { describeMachine, timed } from "../machine";
import { shotsOfGame } from "./salvo";
import { average, printRow, RULES, shown, SPACINGS, uniformFleet } from "./trial";

const GAMES = 50;
/** Enough for averages over many shots, in a fraction of the time. */
const QUICK_EFFORT = 200;
const PLACER_GAMES = 300;
const TIMED_GAMES = 3;
const REFERENCE_EFFORT = 20 * EFFORT;

const RULE_SETS = [false, true].flatMap((salvo) =>
  SPACINGS.map((spacing) => ({
    name: salvo ? `${spacing}, salvo` : spacing,
    rules: { ...RULES[spacing], salvo },
  })),
);

function reportLevels(): void {
  console.log(`\nAim and luck, ± standard error, over ${GAMES} games`);
  printRow("rules", "level", "aim, %", "luck, hits");
  for (const { name, rules } of RULE_SETS) {
    for (const level of LEVELS) {
      const scores = Array.from({ length: GAMES }, (_, game) =>
        shotsOfGame(level, rules, game, uniformFleet),
      ).flatMap((shots) => scoreOf([...judgeVolleys(shots, rules, QUICK_EFFORT)]) ?? []);
      printRow(
        name,
        level,
        shown(scores.map(({ aim }) => 100 * aim)),
        shown(scores.map(({ luck }) => luck)),
      );
    }
  }
}

function reportMaps(): void {
  console.log(
    `\nOne player's review, over ${TIMED_GAMES} games of medium. Errors are of every fifth map, in points`,
  );
  printRow("rules", "ms a player", "mean error", "worst error");
  for (const { name, rules } of RULE_SETS) {
    const games = Array.from({ length: TIMED_GAMES }, (_, game) =>
      shotsOfGame("medium", rules, game, randomFleet),
    );
    const { value, milliseconds } = timed(() =>
      games.map((shots) => ({ shots, volleys: [...judgeVolleys(shots, rules)] })),
    );
    const errors = value.flatMap(({ shots, volleys }) =>
      volleys
        .filter((_, index) => index % 5 === 0)
        .flatMap(({ earlier, chances }) =>
          chancesAfter(
            shots.slice(0, earlier),
            rules,
            REFERENCE_EFFORT,
            seededRandom(numberedSeed(0)),
          ).flatMap((chance, cell) =>
            chance > 0 ? 100 * Math.abs(chance - (chances[cell] ?? 0)) : [],
          ),
        ),
    );
    printRow(
      name,
      (milliseconds / TIMED_GAMES).toFixed(0),
      average(errors).mean.toFixed(2),
      Math.max(...errors).toFixed(2),
    );
  }
}

function reportPlacers(): void {
  console.log(`\nThe luck of max under Salvo with ships apart, over ${PLACER_GAMES} games`);
  const rules = { ...RULES.apart, salvo: true };
  for (const [name, placer] of Object.entries({
    uniformFleet,
    randomFleet,
    hiddenFleet,
  })) {
    const lucks = Array.from({ length: PLACER_GAMES }, (_, game) =>
      shotsOfGame("max", rules, game, placer),
    ).flatMap((shots) => scoreOf([...judgeVolleys(shots, rules, QUICK_EFFORT)])?.luck ?? []);
    printRow(name, shown(lucks));
  }
}

console.log(describeMachine());
reportPlacers();
reportLevels();
reportMaps();
