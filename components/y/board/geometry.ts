import { cellsOf, onBoard, type Cell } from "@/lib/games/y/board";

export type Point = { x: number; y: number };
export type Box = Point & { width: number; height: number };

export const ORIGIN: Point = { x: 0, y: 0 };

/** From one cell's centre to the next, in the units that a board is drawn in. */
export const UNIT = 40;
const ROW_HEIGHT = (UNIT * Math.sqrt(3)) / 2;
/** From a cell's centre to its corners. */
export const RADIUS = UNIT / Math.sqrt(3);
/** How much of the board's thickness shows below it. */
export const THICKNESS = 7;

/** From the outer cells' centres to the edge of the wood. A small board is drawn large, so it needs less. */
export function marginOf(size: number): number {
  return Math.min(52, 39 + 1.5 * size);
}

/** A cell's centre. The apex's is the origin. */
export function centreOf({ row, col }: Cell): Point {
  return { x: (col - row / 2) * UNIT, y: row * ROW_HEIGHT };
}

/** The apex, the bottom right corner and the bottom left one. */
export function cornersOf(size: number): Point[] {
  const last = size - 1;
  return [
    { row: 0, col: 0 },
    { row: last, col: last },
    { row: last, col: 0 },
  ].map(centreOf);
}

export function boxOf(size: number): Box {
  const width = (size - 1) * UNIT + 2 * marginOf(size);
  const height = (size - 1) * ROW_HEIGHT + 2 * marginOf(size) + THICKNESS;
  return { x: -width / 2, y: -marginOf(size), width, height };
}

/** The point at that distance and angle from another. Angles are in degrees, clockwise from straight up. */
export function towards({ x, y }: Point, angle: number, distance: number): Point {
  const radians = (angle * Math.PI) / 180;
  return { x: x + Math.sin(radians) * distance, y: y - Math.cos(radians) * distance };
}

/** An SVG path through the points. They are rounded, so that the server and the browser write the same text. */
export function pathThrough(points: readonly Point[]): string {
  return `M${points.map(({ x, y }) => `${x.toFixed(1)} ${y.toFixed(1)}`).join("L")}`;
}

export function hexagon(centre: Point, radius: number): string {
  return `${pathThrough([0, 60, 120, 180, 240, 300].map((angle) => towards(centre, angle, radius)))}Z`;
}

export function sameCell(a: Cell | null, b: Cell | null): boolean {
  return a !== null && a.row === b?.row && a.col === b.col;
}

/** The cell nearest to a touch. A touch on the frame still counts, and one farther out gives null. */
export function cellNear(size: number, point: Point): Cell | null {
  const distanceTo = (cell: Cell): number => {
    const { x, y } = centreOf(cell);
    return Math.hypot(x - point.x, y - point.y);
  };
  const nearest = cellsOf(size).reduce((best, cell) =>
    distanceTo(cell) < distanceTo(best) ? cell : best,
  );
  return distanceTo(nearest) <= marginOf(size) + UNIT / 2 ? nearest : null;
}

/** The cell that a navigation key moves to, or null for any other key. Up and down zigzag to stay in one column. */
export function stepFrom(size: number, from: Cell, key: string): Cell | null {
  const { row, col } = from;
  const odd = row % 2;
  const steps: Record<string, Cell> = {
    ArrowLeft: { row, col: col - 1 },
    ArrowRight: { row, col: col + 1 },
    ArrowUp: { row: row - 1, col: Math.max(0, Math.min(row - 1, col - 1 + odd)) },
    ArrowDown: { row: row + 1, col: col + odd },
    Home: { row, col: 0 },
    End: { row, col: row },
    PageUp: { row: 0, col: 0 },
    PageDown: { row: size - 1, col: col + Math.floor((size - 1 - row) / 2) },
  };
  const to = steps[key];
  if (!to) return null;
  return onBoard(size, to) ? to : from;
}
