import { rivalOf } from "../../../game";
import { FREE, NO_CELL, type Geometry } from "../geometry";
import { EVEN } from "../tree";
import { Distances, NEVER } from "./distances";
import { areNeighbours, type Field } from "./field";

/** What is certain of a position with no search, and which moves are worth trying. */
export class Tactics {
  private readonly mine: Distances;
  private readonly theirs: Distances;

  constructor(
    private readonly geometry: Geometry,
    private readonly shortestTurn: number,
  ) {
    this.mine = new Distances(geometry);
    this.theirs = new Distances(geometry);
  }

  /** The mover's result, where this turn settles it: 1, 0, or a half for a draw. */
  verdict(field: Field): number | null {
    const { stones, turn, left, twist } = field;
    const mine = this.mine.measure(stones, turn);
    if (twist.connectionLoses) return this.legal(field).every((at) => mine.joinsAt(at)) ? 0 : null;
    if (twist.taboo) {
      const legal = this.legal(field);
      if (legal.length === 0) return EVEN;
      return legal.some((cell) => mine.joinsAt(cell)) ? 1 : null;
    }
    if (mine.needed <= left) return 1;
    const isBlocked = twist.holes !== undefined && mine.needed === NEVER;
    return isBlocked && this.theirs.measure(stones, rivalOf(turn)).needed === NEVER ? EVEN : null;
  }

  /** Where the verdict is a win: a stone of the shortest way to it. */
  winningCell(field: Field): number {
    const mine = this.mine.measure(field.stones, field.turn);
    return this.legal(field).find((cell) => mine.joinsAt(cell)) ?? mine.cheapest(field.stones)[0]!;
  }

  /** It leaves out those that lose at once, unless all do. */
  moves(field: Field): number[] {
    const legal = this.legal(field);
    const safe = field.twist.connectionLoses
      ? this.notJoining(field, legal)
      : this.blocking(field, legal);
    return safe.length > 0 ? safe : legal;
  }

  private notJoining({ stones, turn }: Field, legal: number[]): number[] {
    const mine = this.mine.measure(stones, turn);
    return legal.filter((cell) => !mine.joinsAt(cell));
  }

  /** One stone of this turn must spoil any Y that the rival is sure of stones for, so it goes first. */
  private blocking({ stones, turn, twist }: Field, legal: number[]): number[] {
    const theirs = this.theirs.measure(stones, rivalOf(turn));
    if (theirs.needed > this.shortestTurn) return legal;
    if (!twist.taboo) return theirs.cheapest(stones);
    const threats = [...stones.keys()].filter((at) => stones[at] === FREE && theirs.joinsAt(at));
    return legal.filter((cell) =>
      threats.every((threat) => threat === cell || areNeighbours(this.geometry, cell, threat)),
    );
  }

  private legal({ stones, last }: Field): number[] {
    const legal = [];
    for (let cell = 0; cell < this.geometry.cells; cell++) {
      if (stones[cell] !== FREE) continue;
      if (last === NO_CELL || !areNeighbours(this.geometry, last, cell)) legal.push(cell);
    }
    return legal;
  }
}
