import { cellsOf, isHole, nameOf, stoneAt, type Board } from "../../lib/games/y/board";

/** The board in text, with each row's number on its left and the letters below. A hole is a #. */
export function diagram(board: Board): string {
  const { size } = board;
  const cells = cellsOf(size);
  const rows = Array.from({ length: size }, (_, row) => {
    const stones = cells
      .filter((cell) => cell.row === row)
      .map((cell) => (isHole(board, cell) ? "#" : "BR."[stoneAt(board, cell) ?? 2]));
    return `${String(size - row).padStart(size - row + 2)} ${stones.join(" ")}`;
  });
  const letters = cells.slice(-size).map((cell) => nameOf(size, cell)[0]);
  return [...rows, `    ${letters.join(" ")}`].join("\n");
}
