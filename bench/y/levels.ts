import { describeScore } from "@/bin/y/match/scoreboard";
import { numberedSeed, seededRandom } from "@/lib/games/random";
import { duel, LADDER } from "./duel";
import { boardSize, count, readCommandLine } from "./options";

const USAGE = `Usage: npm run bench:y:levels -- [OPTIONS]

  --size SIZE     one board, and not 7, 9 and 11
  --games COUNT   for each pair (by default 200, and 60 for max)`;

/** A small part of what `max` gets in its second, so that this takes minutes and not hours. */
const MAX_STEPS = 8000;

const { options } = readCommandLine(USAGE, { size: boardSize.optional(), games: count.optional() });

for (const size of options.size ? [options.size] : [7, 9, 11]) {
  for (const levels of [["easy", "random"] as const, ...LADDER]) {
    const games = options.games ?? (levels[0] === "max" ? 60 : 200);
    const random = seededRandom(numberedSeed(size));
    const rules = { size, swap: false };
    const { wins } = duel({ levels, rules, games, budget: MAX_STEPS, random });
    console.log(`Size ${size}, ${levels.join(" against ")}: ${describeScore(wins, games)}`);
  }
}
