import type { Seat } from "../../game";

/** How many games one batch plays: one for each bit of an integer. Each game is a lane. */
export const LANES = 32;

/**
 * How each cell served each seat in a batch. At `tallyAt` is the number of lanes in which the seat
 * got that cell, and after it how many of those the seat won.
 */
export type Tally = Float32Array;

export function newTally(cells: number): Tally {
  return new Float32Array(4 * cells);
}

export function tallyAt(cell: number, seat: Seat): number {
  return 4 * cell + 2 * seat;
}

/**
 * Gives the number of full boards that Blue wins, and fills in the tally. By cell, `blue` has the
 * lanes in which Blue got it. `scratch` is as long, and is overwritten.
 */
export function score(size: number, blue: Int32Array, scratch: Int32Array, tally: Tally): number {
  scratch.set(blue);
  const won = reduce(size, scratch);
  const wins = countBits(won);
  for (let cell = 0, at = 0; at < tally.length; cell++, at += 4) {
    const held = countBits(blue[cell]!);
    const heldAndWon = countBits(blue[cell]! & won);
    tally[at] = held;
    tally[at + 1] = heldAndWon;
    tally[at + 2] = LANES - held;
    tally[at + 3] = LANES - wins - (held - heldAndWon);
  }
  return wins;
}

function countBits(bits: number): number {
  const pairs = bits - ((bits >>> 1) & 0x55555555);
  const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

/**
 * Who wins 32 full boards at once, by Y-reduction. Replacing each little triangle of cells with its
 * majority gives a board one size smaller with the same winner, and so on down to a single cell.
 *
 * Each bit of `cells` is one board, and is set where a player has that cell. The result has the
 * bits of the boards which that player wins. `cells` is overwritten.
 */
export function reduce(size: number, cells: Int32Array): number {
  for (let rows = size - 1; rows > 0; rows--) {
    for (let row = 0, cell = 0; row < rows; row++) {
      let left = cells[cell + row + 1]!;
      for (let col = 0; col <= row; col++, cell++) {
        const top = cells[cell]!;
        const right = cells[cell + row + 2]!;
        cells[cell] = (top & left) | (right & (top | left));
        left = right;
      }
    }
  }
  return cells[0]!;
}
