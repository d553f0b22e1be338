import { below, pick, type Random } from "@/lib/games/random";
import { cellAt, emptyBoard, freeCells, indexOf, type Position } from "@/lib/games/y/board";
import { FREE, packStones } from "@/lib/games/y/engine/geometry";
import { networkGuide } from "@/lib/games/y/engine/guides";
import { Network } from "@/lib/games/y/engine/network";
import { ROOT } from "@/lib/games/y/engine/nodes";
import type { Opinion } from "@/lib/games/y/engine/opinions";
import { Search } from "@/lib/games/y/engine/search";
import { LOSING, Tree, WINNING } from "@/lib/games/y/engine/tree";
import { move, newPlay } from "@/lib/games/y/play";
import { Learner } from "./learner";
import type { Example, Loss } from "./pupil";

/** Each as often as it is listed. */
const SIZES = [6, 7, 8, 10, 12, 13, ...Array<number>(7).fill(9), ...Array<number>(7).fill(11)];
const GAMES_A_TERM = 40;
const BATCH = 128;
/** How often a position is studied, on average. */
const REPEATS = 12;
/** Only this share of the positions is studied: the latest, which the best network played. */
const RECENT = 0.6;
/** Above 1, it evens out the priors, so that self-play finds moves that the network underrates. */
const OPEN_MINDEDNESS = 1.15;

class Explorer extends Network {
  override rateMoves(): void {
    super.rateMoves();
    this.ratings.set(this.ratings.map((rating) => rating / OPEN_MINDEDNESS));
  }
}

/** Improves the weights, in place, by playing games with them and studying those games in turn. */
export class School {
  private readonly tree = new Tree();
  private readonly learner: Learner;
  private readonly examples = new Map<number, Example[]>();
  /** The size of every position, in the order they were played. */
  private readonly sizes: number[] = [];

  constructor(
    private readonly weights: Float32Array,
    kernel: WebAssembly.Module,
    private readonly random: Random,
  ) {
    this.learner = new Learner(weights, kernel);
  }

  get positions(): number {
    return this.sizes.length;
  }

  /** Gives the number of new positions. */
  play(guidedBy: "playouts" | "network"): number {
    const before = this.positions;
    for (let game = 0; game < GAMES_A_TERM; game++) {
      const size = pick(SIZES, this.random);
      const guide =
        guidedBy === "network" ? networkGuide(new Explorer(size).load(this.weights)) : undefined;
      const played = selfPlay(new Search(size, this.tree, guide), this.tree, this.random);
      const kept = this.examples.get(size) ?? [];
      kept.push(...played);
      this.examples.set(size, kept);
      this.sizes.push(...played.map(() => size));
    }
    return this.positions - before;
  }

  /** Gives the mean loss. */
  study(newPositions: number, rate: number): Loss {
    const batches = Math.ceil((REPEATS * newPositions) / BATCH);
    const mean = { value: 0, moves: 0 };
    for (let each = 0; each < batches; each++) {
      const size = this.recent(this.sizes);
      const batch = Array.from({ length: BATCH }, () => this.recent(this.examples.get(size)!));
      const { value, moves } = this.learner.learn(size, batch, rate);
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
/** A position that looks this certain after a glance gets no more. */
const GLANCE = 60;
const DECIDED = 0.93;
/** A position inside the tree is an example too, if it was visited this often. */
const WELL_VISITED = 50;
/** A player who is ahead often takes a lesser move. That keeps games close, and shows what punishes it. */
const SLIPS = { ahead: 0.55, even: 0.25, behind: 0.08 };
const AHEAD = 0.65;
const BEHIND = 0.35;
/** This share of the slips go anywhere, and the rest to one of the best few moves. */
const WILD_SLIPS = 0.2;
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
      for (let step = 0; step < GLANCE; step++) search.step();
      const isOpen = Math.abs((search.opinions()[0]?.chance ?? 0) - 0.5) < DECIDED - 0.5;
      for (let step = GLANCE; isOpen && step < STEPS; step++) search.step();
      examples.push(...examplesIn(tree, play.position));
      cell = choose(search.opinions(), cell, random);
    }
    const next = move(play, { type: "place", ...cellAt(cell) });
    if (!next.ok) throw new Error(`The search's move was refused: ${next.reason}`);
    played.push(cell);
    play = next.value;
  }
  return examples;
}

function choose(opinions: Opinion[], anyCell: number, random: Random): number {
  const { cell, chance } = opinions[0]!;
  if (random() > SLIPS[chance > AHEAD ? "ahead" : chance < BEHIND ? "behind" : "even"]) return cell;
  return random() < WILD_SLIPS ? anyCell : pick(opinions.slice(0, BEST_FEW), random).cell;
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
