import { below, pick, type Random } from "@/lib/games/random";
import { cellAt, emptyBoard, freeCells, indexOf, type Position } from "@/lib/games/y/board";
import { networkEvaluator } from "@/lib/games/y/engine/evaluators";
import { FREE, packStones } from "@/lib/games/y/engine/geometry";
import { Network } from "@/lib/games/y/engine/network";
import { ROOT } from "@/lib/games/y/engine/nodes";
import { Search } from "@/lib/games/y/engine/search";
import { LOSING, Tree, WINNING, type RootMove } from "@/lib/games/y/engine/tree";
import { afterLegalMove, newPlay } from "@/lib/games/y/play";
import { Optimizer } from "./optimizer";
import type { Example, Loss } from "./trainable-network";

/** The board sizes to draw from. A size is listed more than once to weight it. */
const SIZES = [6, 7, 8, 10, 12, 13, ...Array<number>(7).fill(9), ...Array<number>(7).fill(11)];
const GAMES_PER_ROUND = 40;
const BATCH = 128;
/** How many times a position is trained on, on average. */
const REPEATS = 12;
/** Training draws only on this share of the positions: the latest, which the best network played. */
const RECENT = 0.6;
/** A temperature above 1 evens out the priors, so that self-play finds moves that the network underrates. */
const PRIOR_TEMPERATURE = 1.15;

class Explorer extends Network {
  override rateMoves(): void {
    super.rateMoves();
    this.ratings.set(this.ratings.map((rating) => rating / PRIOR_TEMPERATURE));
  }
}

/** Improves the weights in place, by alternating self-play with training on its games. */
export class Trainer {
  private readonly tree = new Tree();
  private readonly optimizer: Optimizer;
  private readonly examples = new Map<number, Example[]>();
  /** The size of every position, in the order they were played. */
  private readonly sizes: number[] = [];

  constructor(
    private readonly weights: Float32Array,
    kernel: WebAssembly.Module,
    private readonly random: Random,
  ) {
    this.optimizer = new Optimizer(weights, kernel);
  }

  get positions(): number {
    return this.sizes.length;
  }

  /** Plays a round of games, and returns the number of new positions. */
  play(evaluatedBy: "playouts" | "network"): number {
    const before = this.positions;
    for (let game = 0; game < GAMES_PER_ROUND; game++) {
      const size = pick(SIZES, this.random);
      const evaluator =
        evaluatedBy === "network"
          ? networkEvaluator(new Explorer(size).load(this.weights))
          : undefined;
      const played = selfPlay(new Search(size, this.tree, evaluator), this.tree, this.random);
      const kept = this.examples.get(size) ?? [];
      kept.push(...played);
      this.examples.set(size, kept);
      this.sizes.push(...played.map(() => size));
    }
    return this.positions - before;
  }

  /** Trains in proportion to the new positions, and returns the mean loss. */
  train(newPositions: number, rate: number): Loss {
    const batches = Math.ceil((REPEATS * newPositions) / BATCH);
    const mean = { value: 0, moves: 0 };
    for (let each = 0; each < batches; each++) {
      const size = this.recent(this.sizes);
      const batch = Array.from({ length: BATCH }, () => this.recent(this.examples.get(size)!));
      const { value, moves } = this.optimizer.learn(size, batch, rate);
      mean.value += value / batches;
      mean.moves += moves / batches;
    }
    return mean;
  }

  private recent<Item>(items: readonly Item[]): Item {
    return items.at(-1 - Math.floor(this.random() * RECENT * items.length))!;
  }
}

const MOST_RANDOM_STONES = 4;
const STEPS = 700;
/** After this many steps, a position whose chance is beyond `DECIDED` is searched no further. */
const FIRST_STEPS = 60;
const DECIDED = 0.93;
/** A position inside the tree is an example too, if it was visited this often. */
const WELL_VISITED = 50;
/** A player who is ahead often takes a lesser move. That keeps games close, and shows what punishes it. */
const ERROR_RATES = { ahead: 0.55, even: 0.25, behind: 0.08 };
const AHEAD = 0.65;
const BEHIND = 0.35;
/** This share of those errors go anywhere, and the rest to one of the best few moves. */
const RANDOM_ERRORS = 0.2;
const BEST_FEW = 6;

/** The examples from one game of the search against itself. */
export function selfPlay(search: Search, tree: Tree, random: Random): Example[] {
  const examples: Example[] = [];
  const randomStones = below(MOST_RANDOM_STONES + 1, random);
  const played: number[] = [];
  let play = newPlay({ ...emptyBoard(search.geometry.size), turn: 0 }, false);
  while (!play.outcome) {
    let cell = indexOf(pick(freeCells(play.position), random));
    if (played.length >= randomStones) {
      search.forget();
      search.begin(play.position, played, random);
      for (let step = 0; step < FIRST_STEPS; step++) search.step();
      const isOpen = Math.abs((search.rootMoves()[0]?.chance ?? 0) - 0.5) < DECIDED - 0.5;
      for (let step = FIRST_STEPS; isOpen && step < STEPS; step++) search.step();
      examples.push(...examplesIn(tree, play.position));
      cell = choose(search.rootMoves(), cell, random);
    }
    played.push(cell);
    play = afterLegalMove(play, { type: "place", ...cellAt(cell) });
  }
  return examples;
}

function choose(rootMoves: RootMove[], anyCell: number, random: Random): number {
  const { cell, chance } = rootMoves[0]!;
  if (random() > ERROR_RATES[chance > AHEAD ? "ahead" : chance < BEHIND ? "behind" : "even"])
    return cell;
  return random() < RANDOM_ERRORS ? anyCell : pick(rootMoves.slice(0, BEST_FEW), random).cell;
}

/** The root and its well visited descendants, each with the colours changed so that Blue is to move. */
function examplesIn(tree: Tree, root: Position): Example[] {
  const examples: Example[] = [];
  const seen = new Set<number>();
  const walk = (node: number, stones: Uint8Array): void => {
    if (!tree.childCount[node] || seen.has(tree.firstChild[node]!)) return;
    seen.add(tree.firstChild[node]!);
    examples.push(exampleAt(tree, node, stones));
    for (const child of tree.childrenOf(node)) {
      if (tree.visits(child) >= WELL_VISITED)
        walk(child, recoloured(stones.with(tree.cell[child]!, 1)));
    }
  };
  const stones = packStones(root).slice(0, -1);
  walk(ROOT, root.turn === 0 ? stones : recoloured(stones));
  return examples;
}

function exampleAt(tree: Tree, node: number, stones: Uint8Array): Example {
  const ranked = tree.ranked(node);
  const best = ranked[0]!;
  const credit = (child: number): number => {
    if (tree.proof[best] === WINNING) return Number(child === best);
    return tree.proof[child] === LOSING ? 0 : tree.visits(child);
  };
  const most = Math.max(1, ...ranked.map(credit));
  const visits = new Uint8Array(stones.length);
  for (const child of ranked)
    visits[tree.cell[child]!] = 1 + Math.round((254 * credit(child)) / most);
  return { stones, chance: tree.chance(best), visits };
}

function recoloured(stones: Uint8Array): Uint8Array {
  return stones.map((stone) => (stone === FREE ? FREE : 3 - stone));
}
