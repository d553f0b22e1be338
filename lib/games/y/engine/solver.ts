import type { Seat } from "../../game";
import { cellAt, groupAt, indexOf, neighboursOf, SIDES, type Position } from "../board";

/** A set of free cells is the bits of one integer, and the two highest bits are needed elsewhere. */
export const MAX_SOLVED_CELLS = 30;

/** The flag in an answer that says that the player to move wins. The lower bits are the cells that the winner needs. */
const WINS = 1 << MAX_SOLVED_CELLS;
const GAVE_UP = -1;
/** A move is the index of its bit. This index stands for no move, before the first. */
const NO_MOVE = MAX_SOLVED_CELLS;
const LAST_MOVES = NO_MOVE + 1;
const MAX_TABLE_BITS = 16;

export type Solution = { wins: true; cell: number } | { wins: false };

/**
 * Who wins with perfect play, or null if it is told to stop first. `free` lists every free cell, the
 * likeliest moves first.
 */
export function solve(
  position: Position,
  free: readonly number[],
  shouldStop: () => boolean,
): Solution | null {
  return new Solver(position, free, shouldStop).solve(position.turn);
}

/**
 * An exact depth-first solver with must-play pruning. Each result comes with the set of free cells
 * that its winner needs. If one move is refuted, any move outside that set is refuted the same way.
 * So each refutation narrows the moves left to try, and most moves are never tried.
 */
class Solver {
  /** By seat and free cell: the free cells beside the group that a stone there would make. */
  private readonly joins: Int32Array[];
  /** By seat and side: the free cells from which that group would touch it. */
  private readonly touching: Int32Array;
  /** The transposition table. An entry has three numbers: each seat's new stones, and the answer. */
  private readonly table: Int32Array;
  private readonly tableBits: number;
  /** By seat and the rival's last move: the reply that last won, which is tried first (a killer move). */
  private readonly replies = new Int32Array(2 * LAST_MOVES);
  private readonly everywhere: number;
  private winningMove = 0;

  constructor(
    position: Position,
    private readonly free: readonly number[],
    private readonly shouldStop: () => boolean,
  ) {
    const bitOf = (cell: number): number => (free.includes(cell) ? 1 << free.indexOf(cell) : 0);
    const groups = [0, 1].map((seat) => free.map((cell) => groupAt(position, cellAt(cell), seat)));
    this.tableBits = Math.min(free.length, MAX_TABLE_BITS);
    this.table = new Int32Array(3 << this.tableBits).fill(GAVE_UP);
    this.everywhere = 2 ** free.length - 1;
    this.joins = groups.map((each) =>
      Int32Array.from(each, ({ cells }) =>
        cells
          .flatMap((cell) => neighboursOf(position.size, cell))
          .reduce((set, cell) => set | bitOf(indexOf(cell)), 0),
      ),
    );
    this.touching = Int32Array.from(
      groups.flatMap((each) =>
        SIDES.map((side) =>
          each.reduce((set, { sides }, at) => (sides.includes(side) ? set | (1 << at) : set), 0),
        ),
      ),
    );
  }

  solve(turn: Seat): Solution | null {
    const answer = this.prove(turn, 0, 0, NO_MOVE);
    if (answer === GAVE_UP) return null;
    return answer & WINS ? { wins: true, cell: this.free[this.winningMove]! } : { wins: false };
  }

  /** The answer for a position, from the transposition table or else by trying its moves. */
  private prove(seat: Seat, mine: number, theirs: number, last: number): number {
    const entry =
      3 * ((Math.imul(mine, 0x9e3779b1) ^ Math.imul(theirs, 0x85ebca6b)) >>> (32 - this.tableBits));
    const { table } = this;
    if (table[entry] === mine && table[entry + 1] === theirs) return table[entry + 2]!;
    if (this.shouldStop()) return GAVE_UP;
    const answer = this.tryMoves(seat, mine, theirs, last);
    table[entry] = mine;
    table[entry + 1] = theirs;
    table[entry + 2] = answer;
    return answer;
  }

  /** `mine` and `theirs` are the stones added since the start, by the seat to move and by its rival. */
  private tryMoves(seat: Seat, mine: number, theirs: number, last: number): number {
    const free = this.everywhere & ~(mine | theirs);
    const win = this.winningCells(seat, mine, free);
    if (win) return this.won(lowestBit(win), 0);

    // A threat to win refutes every move but the block, and two threats refute them all.
    const threats = this.winningCells(1 - seat, theirs, free);
    const threat = threats & -threats;
    const second = (threats ^ threat) & -(threats ^ threat);
    if (second) return threat | second;
    let needed = threat;
    let untried = threat || free;

    const reply = LAST_MOVES * seat + last;
    while (untried) {
      const move =
        untried & (1 << this.replies[reply]!) ? this.replies[reply]! : lowestBit(untried);
      const answer = this.prove(1 - seat, theirs, mine | (1 << move), move);
      if (answer === GAVE_UP) return GAVE_UP;
      if (!(answer & WINS)) return this.won((this.replies[reply] = move), answer);
      untried &= answer;
      needed |= answer ^ WINS;
    }
    return needed;
  }

  private won(move: number, needed: number): number {
    this.winningMove = move;
    return WINS | needed | (1 << move);
  }

  /**
   * The free cells on which one more stone would join all the sides. It floods each group of the new
   * stones in turn, and a group that touches a side lends that side to every cell around it.
   */
  private winningCells(seat: Seat, stones: number, free: number): number {
    const joins = this.joins[seat]!;
    let bottom = this.touching[3 * seat]!;
    let left = this.touching[3 * seat + 1]!;
    let right = this.touching[3 * seat + 2]!;
    for (let rest = stones; rest;) {
      let group = 0;
      let around = rest & -rest;
      for (let next = around; next; next = around & stones & ~group) {
        group |= next & -next;
        around |= joins[lowestBit(next)]!;
      }
      if (group & bottom) bottom |= around;
      if (group & left) left |= around;
      if (group & right) right |= around;
      rest &= ~group;
    }
    return bottom & left & right & free;
  }
}

/** The place of the lowest bit that is set. */
function lowestBit(bits: number): number {
  return 31 - Math.clz32(bits & -bits);
}
