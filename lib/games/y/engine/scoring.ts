import type { Seat } from "../../game";

/** The number of playouts in a batch. Each is a lane: one bit of a 32-bit integer. */
export const LANES = 32;

/**
 * "All moves as first" (AMAF) counts for one batch of playouts, which RAVE learns from. At
 * `amafIndex` is the number of lanes in which a seat got a cell, and after it how many of those
 * that seat won.
 */
export type AmafCounts = Float32Array;

export function newAmafCounts(cells: number): AmafCounts {
  return new Float32Array(4 * cells);
}

export function amafIndex(cell: number, seat: Seat): number {
  return 4 * cell + 2 * seat;
}

/**
 * Returns how many of 32 full boards Blue wins, and fills in `amaf`. For each cell, `blue` has the
 * lanes in which Blue got it. `scratch` must be as long as `blue`, and is overwritten.
 */
export function scoreBoards(
  size: number,
  blue: Int32Array,
  scratch: Int32Array,
  amaf: AmafCounts,
): number {
  scratch.set(blue);
  const won = yReduce(size, scratch);
  const wins = countBits(won);
  for (let cell = 0, at = 0; at < amaf.length; cell++, at += 4) {
    const held = countBits(blue[cell]!);
    const heldAndWon = countBits(blue[cell]! & won);
    amaf[at] = held;
    amaf[at + 1] = heldAndWon;
    amaf[at + 2] = LANES - held;
    amaf[at + 3] = LANES - wins - (held - heldAndWon);
  }
  return wins;
}

/** Counts the set bits by adding them in pairs, then in fours, then in bytes. */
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
export function yReduce(size: number, cells: Int32Array): number {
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
