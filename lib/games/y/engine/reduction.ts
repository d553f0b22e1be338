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
