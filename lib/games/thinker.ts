import type { Game, Level } from "./game";
import { seededRandom, type Seed } from "./random";

/** One move for a computer to think about. It is plain data, so it can be sent to a worker. */
export type Task = {
  readonly game: string;
  readonly view: object;
  readonly rules: object;
  readonly level: Level;
  readonly seed: Seed;
  readonly purpose: string;
  readonly budgetMs: number;
};

/** What a worker does with its tasks. It keeps one computer for each game. */
export function thinker(
  games: readonly Pick<Game, "id" | "computer">[],
  nowMs: () => number,
): (task: Task) => { type: string } {
  const computers = new Map(games.map((game) => [game.id, game.computer?.()]));
  return ({ game, view, rules, level, seed, purpose, budgetMs }) => {
    const computer = computers.get(game);
    if (!computer) throw new RangeError(`No computer plays ${game}`);
    const began = nowMs();
    const spent = (): number => (nowMs() - began) / budgetMs;
    return computer.choose({ view, rules, level, random: seededRandom(seed, purpose), spent });
  };
}
