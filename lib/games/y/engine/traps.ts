import { rivalOf } from "../../game";
import type { Random } from "../../random";
import { cellAt, withStone, type Position } from "../board";
import type { Guide } from "./guides";
import { lookedAt, type Opinion } from "./opinions";
import { Search } from "./search";
import { sum } from "./sum";
import { Tree } from "./tree";

/** The steps that guess a reply, and that judge what follows it. The tree has room for either. */
const GUESS_STEPS = 150;
const JUDGE_STEPS = 60;
const NODES = 20_000;
/** How many of our moves are tried in a position, and how keenly the neglected ones are. */
const BREADTH = 14;
const CURIOSITY = 0.5;
/** The reply to a move is guessed again when its looks reach this × its guesses². */
const LOOKS_A_GUESS = 0.7;
/** A reply with less of a guess's visits than this is not followed. */
const LIKELY = 0.15;
/** The rival may find the best reply after all. That counts as this much of a guess. */
const RESPECT = 0.3;
/** A position this hopeful needs no further trap. */
const WON = 0.9;
/** Every position met is kept, so this bounds the memory. It is about five seconds of work. */
const MOST_LOOKS = 3000;

/** A position, and the cells played on the way to it. */
type Line = { position: Position; cells: readonly number[] };

type Patience = { random: Random; hasTime(): boolean };

/** A position with us to move. A `hope` is our chance against the fallible rival. */
type Turn = { line: Line; hope: number; tries: Try[] };

/** One of our moves, and the replies that the rival was guessed to make. */
type Try = Opinion & {
  /** Its share of the curiosity among the moves of its turn. */
  appeal: number;
  hope: number;
  /** How often the search has come this way, and how many of those times it guessed the reply. */
  looks: number;
  guesses: number;
  replies: Map<number, { weight: number; turn: Turn }>;
};

/**
 * In a lost position, the move that holds out longest is seldom the one with the best chance. This
 * looks for a line in which the natural reply is a mistake. It is a best-first expectimax search: a
 * short search with playouts stands in for a good but fallible rival, and the network judges the result.
 */
export class Trapper {
  private readonly judge: Search;
  private readonly rival: Search;

  constructor(size: number, network: Guide) {
    const tree = new Tree(NODES);
    this.judge = new Search(size, tree, network);
    this.rival = new Search(size, tree);
  }

  choose(line: Line, opinions: readonly Opinion[], patience: Patience): Opinion {
    const root = turnOf(line, opinions);
    for (let look = 0; look < MOST_LOOKS && patience.hasTime(); look++)
      this.explore(root, patience);
    const examined = root.tries.filter(({ guesses }, rank) => rank === 0 || guesses > 0);
    return highest(examined, ({ hope }) => hope);
  }

  /** One look: it picks a move, and either guesses the reply to it again or follows a reply already guessed. */
  private explore(turn: Turn, patience: Patience): void {
    const pull = CURIOSITY * Math.sqrt(1 + sum(turn.tries.map(({ looks }) => looks)));
    const move = highest(
      turn.tries,
      ({ hope, appeal, looks }) => hope + (pull * appeal) / (looks + 1),
    );
    const open = [...move.replies.values()].filter(({ turn }) => turn.hope > 0 && turn.hope < WON);
    if (open.length === 0 || move.looks >= LOOKS_A_GUESS * move.guesses ** 2)
      this.guessReply(extended(turn.line, move.cell), move, patience);
    else this.explore(highest(open, ({ weight }) => weight * patience.random()).turn, patience);

    move.looks++;
    move.hope = hopeAfter(move);
    turn.hope = Math.max(...turn.tries.map(({ hope }) => hope));
  }

  private guessReply(line: Line, move: Try, patience: Patience): void {
    const guessed = sharesOf(searched(this.rival, line, GUESS_STEPS, patience));
    const replies = guessed.map(({ cell, chance, share }) => {
      const known = move.replies.get(cell);
      if (known) return [cell, { ...known, weight: known.weight + share }] as const;
      const next = extended(line, cell);
      const opinions = chance === 1 ? [] : searched(this.judge, next, JUDGE_STEPS, patience);
      return [cell, { weight: share, turn: turnOf(next, opinions) }] as const;
    });
    // A search that was cut short would see traps where there are none.
    if (!patience.hasTime()) return;
    move.guesses++;
    for (const [cell, reply] of replies) move.replies.set(cell, reply);
  }
}

function turnOf(line: Line, opinions: readonly Opinion[]): Turn {
  const tried = lookedAt(opinions.slice(0, BREADTH));
  const allAppeal = sum(tried.map(({ prior }) => Math.sqrt(prior)));
  const tries = tried.map((opinion) => ({
    ...opinion,
    appeal: Math.sqrt(opinion.prior) / allAppeal,
    hope: hopeOf(opinion.chance),
    looks: 0,
    guesses: 0,
    replies: new Map(),
  }));
  return { line, hope: tries[0]?.hope ?? 0, tries };
}

/** More than the network's chance, as the rival may still go wrong further on. */
function hopeOf(chance: number): number {
  return 1 - (1 - chance) ** 2;
}

/** Guesses share their blind spots, so several count for less than their number. */
function hopeAfter({ chance, guesses, replies }: Try): number {
  const respect = RESPECT * Math.sqrt(guesses || 1);
  const outcomes = [...replies.values(), { weight: respect, turn: { hope: hopeOf(chance) } }];
  const weights = sum(outcomes.map(({ weight }) => weight));
  return sum(outcomes.map(({ weight, turn }) => weight * turn.hope)) / weights;
}

/** The rival's likely replies, each with its share of one guess. */
function sharesOf(opinions: readonly Opinion[]): (Opinion & { share: number })[] {
  const [best] = opinions;
  const total = sum(opinions.map(({ visits }) => visits));
  if (best && (best.chance === 1 || total === 0)) return [{ ...best, share: 1 }];
  return opinions
    .map((opinion) => ({ ...opinion, share: opinion.visits / total }))
    .filter(({ share }, rank) => rank === 0 || share >= LIKELY);
}

function searched(search: Search, line: Line, steps: number, patience: Patience): Opinion[] {
  search.forget();
  search.begin(line.position, line.cells, patience.random);
  for (let step = 0; step < steps && !search.isProved && patience.hasTime(); step++) search.step();
  return search.opinions();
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
