import { catalog } from "@/lib/server/games/catalog";
import { LEVELS, type Game, type Level } from "@/lib/games/game";
import { numberedSeed, seededRandom } from "@/lib/games/random";
import { steps } from "./y/duel";

/** A small part of what Y's `max` gets in its second, so that this takes minutes and not hours. */
const STEPS_A_MOVE = 8000;
const MEDIUM_RATING = 1500;

function gamesFor({ thinkingMs }: Game, level: Level): number {
  if (thinkingMs === undefined) return 2000;
  return level === "max" ? 60 : 400;
}

/** How many games seat 0 wins under the default rules, starting every other one. */
function wins(game: Game, levels: readonly [Level, Level], games: number): number {
  const rules = game.rules.parse({});
  const computers = levels.map(() => game.computer?.());
  let won = 0;
  for (let number = 0; number < games; number++) {
    const seed = numberedSeed(number);
    const random = seededRandom(seed);
    let state = game.start(rules, { seats: 2, first: number % 2, seed, at: 0 });
    for (let [seat] = game.toAct(state); seat !== undefined; [seat] = game.toAct(state)) {
      const level = levels[seat === 0 ? 0 : 1];
      const view = game.view(state, seat, "en");
      const action = computers[seat]?.choose({
        view,
        rules,
        level,
        random,
        spent: steps(STEPS_A_MOVE),
      });
      const next = action && game.apply(state, { seat, action, at: 0 });
      if (!next?.ok) throw new Error(`${level} made no legal move in ${game.id}`);
      state = next.value;
    }
    if (game.outcome(state)?.winners.includes(0)) won++;
  }
  return won;
}

for (const game of catalog.filter(({ levelRatings }) => levelRatings)) {
  const heights = new Map<Level, number>([["easy", 0]]);
  for (const [index, level] of LEVELS.entries()) {
    const below = LEVELS[index - 1];
    if (!below) continue;
    const games = gamesFor(game, level);
    const won = wins(game, [level, below], games);
    // Adding half a game to each side keeps the gap finite when one level wins every game.
    const gap = 400 * Math.log10((won + 0.5) / (games - won + 0.5));
    heights.set(level, (heights.get(below) ?? 0) + gap);
    console.log(
      `${game.id}: ${level} beats ${below} in ${won} of ${games}, by ${gap.toFixed(0)} points`,
    );
  }
  for (const [level, height] of heights) {
    const measured = MEDIUM_RATING + height - (heights.get("medium") ?? 0);
    console.log(`  ${level}: ${measured.toFixed(0)}; on the ladder, ${game.levelRatings?.[level]}`);
  }
}
