import { rivalOf, type Seat } from "../../../game";
import { indexOf } from "../../board";
import { lastCell, type Play } from "../../play";
import { turnIn, VARIANT_RULES, type Variant } from "../../variants";
import { NO_CELL, OFF_BOARD, packStones, RING_STRIDE, type Geometry } from "../geometry";

/** A variant's game in the engine's encoding, which moves change in place. A hole is stored as `OFF_BOARD`. */
export class VariantState {
  readonly stones: Uint8Array;
  turn: Seat = 0;
  /** The stones that this turn has left. It is 0 while a roll is due. */
  left = 0;
  /** The stone whose neighbours are taboo, if any. */
  last = NO_CELL;
  private placed = 0;

  constructor(
    readonly geometry: Geometry,
    readonly variant: Variant,
    readonly rules = VARIANT_RULES[variant],
  ) {
    this.stones = new Uint8Array(geometry.cells + 1);
  }

  load({ position, moves, left }: Play): void {
    const last = this.rules.taboo && lastCell(moves);
    this.stones.set(packStones(position));
    for (const hole of position.holes ?? []) this.stones[hole] = OFF_BOARD;
    this.turn = position.turn;
    this.left = left;
    this.last = last ? indexOf(last) : NO_CELL;
    this.placed = position.stones.filter((stone) => stone !== null).length;
  }

  copy(other: VariantState): void {
    this.stones.set(other.stones);
    this.turn = other.turn;
    this.left = other.left;
    this.last = other.last;
    this.placed = other.placed;
  }

  place(cell: number): void {
    this.stones[cell] = 1 << this.turn;
    this.placed++;
    if (this.rules.taboo) this.last = cell;
    if (--this.left > 0) return;
    this.turn = rivalOf(this.turn);
    if (!this.rules.faces) this.beginTurn(0);
  }

  beginTurn(roll: number): void {
    const { seat, stones } = turnIn(this.variant, { seat: this.turn, placed: this.placed, roll });
    this.turn = seat;
    this.left = stones;
  }
}

export function areNeighbours({ ring }: Geometry, cell: number, other: number): boolean {
  for (let at = 0; at < 6; at++) if (ring[cell * RING_STRIDE + at] === other) return true;
  return false;
}

/**
 * A fast generator that hashes a counter. Xorshift is too weak here, as Coin measures small
 * differences over millions of draws.
 */
export class FastRandom {
  /** A typed array stops the JavaScript engine from boxing a 32-bit integer. */
  private readonly count = new Int32Array(1);

  seed(bits: number): void {
    this.count[0] = bits;
  }

  bits(): number {
    let bits = (this.count[0] = (this.count[0]! + 0x9e3779b9) | 0);
    bits = Math.imul(bits ^ (bits >>> 16), 0x85ebca6b);
    bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
    return bits ^ (bits >>> 16);
  }

  below(limit: number): number {
    return ((this.bits() >>> 16) * limit) >>> 16;
  }
}
