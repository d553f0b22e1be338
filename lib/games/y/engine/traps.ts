import { rivalOf } from "../../game";
import type { Random } from "../../random";
import { cellAt, withStone, type Position } from "../board";
import { sum } from "./analysis";
import type { Evaluator } from "./evaluators";
import { Search } from "./search";
import { Tree, visitedMoves, type RootMove } from "./tree";

/**
 * The search steps that guess the rival's reply, and that evaluate the position after it. `NODES`
 * has room for either.
 */
const GUESS_STEPS = 150;
const EVALUATION_STEPS = 60;
const NODES = 20_000;
/** How many of our moves are tried in a position, and the weight of the bonus for those with few passes. */
const BREADTH = 14;
const EXPLORATION = 0.5;
/** A move's reply is guessed again once its passes reach this × its guesses². */
const PASSES_PER_GUESS = 0.7;
/** A reply with less of a guess's visits than this is not followed. */
const LIKELY = 0.15;
/** The rival may find the best reply after all. That outcome weighs this much of one guess. */
const BEST_REPLY_WEIGHT = 0.3;
/** A position with this value needs no further trap, so it is not explored. */
const WON = 0.9;
/** Every position met is kept, so this bounds the memory. It is about five seconds of work. */
const MAX_PASSES = 3000;

/** A position, and the cells played on the way to it. */
type Line = { position: Position; cells: readonly number[] };

type TrapBudget = { random: Random; hasTime(): boolean };

/** A node with us to move. `value` is our chance against the fallible rival. */
type TurnNode = { line: Line; value: number; moves: MoveNode[] };

/** One of our moves, and the replies that the rival was guessed to make. */
type MoveNode = RootMove & {
  /** Its share of the exploration bonus among its siblings. */
  bonusShare: number;
  value: number;
  /** How often the search has come this way, and how many of those times it guessed the reply. */
  passes: number;
  guesses: number;
  replies: Map<number, { weight: number; turn: TurnNode }>;
};

/**
 * Looks for a line in which the natural reply is a mistake. In a lost position, that gives a better
 * chance than the move that holds out longest. It is a best-first expectimax search: a short search
 * with playouts stands in for a good but fallible rival, and the network evaluates the results.
 */
export class TrapSearch {
  private readonly evaluation: Search;
  private readonly rival: Search;

  constructor(size: number, network: Evaluator) {
    const tree = new Tree(NODES);
    this.evaluation = new Search(size, tree, network);
    this.rival = new Search(size, tree);
  }

  choose(line: Line, rootMoves: readonly RootMove[], budget: TrapBudget): RootMove {
    const root = turnOf(line, rootMoves);
    for (let pass = 0; pass < MAX_PASSES && budget.hasTime(); pass++) this.explore(root, budget);
    const examined = root.moves.filter(({ guesses }, rank) => rank === 0 || guesses > 0);
    return highest(examined, ({ value }) => value);
  }

  /**
   * One pass down the tree. It picks the move with the best value plus bonus. It then either
   * guesses the reply to that move again, or descends into a reply that was guessed before.
   */
  private explore(turn: TurnNode, budget: TrapBudget): void {
    const bonus = EXPLORATION * Math.sqrt(1 + sum(turn.moves.map(({ passes }) => passes)));
    const move = highest(
      turn.moves,
      ({ value, bonusShare, passes }) => value + (bonus * bonusShare) / (passes + 1),
    );
    const open = [...move.replies.values()].filter(
      ({ turn }) => turn.value > 0 && turn.value < WON,
    );
    if (open.length === 0 || move.passes >= PASSES_PER_GUESS * move.guesses ** 2)
      this.guessReply(extended(turn.line, move.cell), move, budget);
    else this.explore(highest(open, ({ weight }) => weight * budget.random()).turn, budget);

    move.passes++;
    move.value = expectedValue(move);
    turn.value = Math.max(...turn.moves.map(({ value }) => value));
  }

  private guessReply(line: Line, move: MoveNode, budget: TrapBudget): void {
    const guessed = sharesOf(searched(this.rival, line, GUESS_STEPS, budget));
    const replies = guessed.map(({ cell, chance, share }) => {
      const known = move.replies.get(cell);
      if (known) return [cell, { ...known, weight: known.weight + share }] as const;
      const next = extended(line, cell);
      const rootMoves =
        chance === 1 ? [] : searched(this.evaluation, next, EVALUATION_STEPS, budget);
      return [cell, { weight: share, turn: turnOf(next, rootMoves) }] as const;
    });
    // A search that was cut short would see traps where there are none.
    if (!budget.hasTime()) return;
    move.guesses++;
    for (const [cell, reply] of replies) move.replies.set(cell, reply);
  }
}

function turnOf(line: Line, rootMoves: readonly RootMove[]): TurnNode {
  const tried = visitedMoves(rootMoves.slice(0, BREADTH));
  const allShares = sum(tried.map(({ prior }) => Math.sqrt(prior)));
  const moves = tried.map((rootMove) => ({
    ...rootMove,
    bonusShare: Math.sqrt(rootMove.prior) / allShares,
    value: leafValue(rootMove.chance),
    passes: 0,
    guesses: 0,
    replies: new Map(),
  }));
  return { line, value: moves[0]?.value ?? 0, moves };
}

/** A leaf's value is above the network's chance, because the rival may still go wrong further on. */
function leafValue(chance: number): number {
  return 1 - (1 - chance) ** 2;
}

/**
 * The weighted mean over a move's replies. Repeated guesses share their blind spots, so the weight
 * of the best reply grows with their square root.
 */
function expectedValue({ chance, guesses, replies }: MoveNode): number {
  const bestReplyWeight = BEST_REPLY_WEIGHT * Math.sqrt(guesses || 1);
  const outcomes = [
    ...replies.values(),
    { weight: bestReplyWeight, turn: { value: leafValue(chance) } },
  ];
  const weights = sum(outcomes.map(({ weight }) => weight));
  return sum(outcomes.map(({ weight, turn }) => weight * turn.value)) / weights;
}

/** The rival's likely replies, each with its share of one guess. */
function sharesOf(rootMoves: readonly RootMove[]): (RootMove & { share: number })[] {
  const [best] = rootMoves;
  const total = sum(rootMoves.map(({ visits }) => visits));
  if (best && (best.chance === 1 || total === 0)) return [{ ...best, share: 1 }];
  return rootMoves
    .map((rootMove) => ({ ...rootMove, share: rootMove.visits / total }))
    .filter(({ share }, rank) => rank === 0 || share >= LIKELY);
}

function searched(search: Search, line: Line, steps: number, budget: TrapBudget): RootMove[] {
  search.forget();
  search.begin(line.position, line.cells, budget.random);
  for (let step = 0; step < steps && !search.isProved && budget.hasTime(); step++) search.step();
  return search.rootMoves();
}

function extended({ position, cells }: Line, cell: number): Line {
  const { turn } = position;
  return {
    position: { ...withStone(position, cellAt(cell), turn), turn: rivalOf(turn) },
    cells: [...cells, cell],
  };
}

function highest<Item>(items: readonly Item[], scoreOf: (item: Item) => number): Item {
  const scores = items.map(scoreOf);
  return items[scores.indexOf(Math.max(...scores))]!;
}
