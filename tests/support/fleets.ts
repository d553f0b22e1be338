import { cellsOf, SHIP_IDS } from "@/lib/games/fleet/placement";

/** Every ship against the left edge, on rows 0, 2, 4, 6 and 8. */
export const WEST = SHIP_IDS.map((shipId, index) => ({
  shipId,
  row: index * 2,
  col: 0,
  orientation: "horizontal",
}));

/** Every ship from column 5, on rows 1, 3, 5, 7 and 9. */
export const EAST = WEST.map((ship) => ({ ...ship, row: ship.row + 1, col: 5 }));

export const place = (placements) => ({ type: "place", placements });
export const shoot = (row, col) => ({ type: "shoot", cell: { row, col } });

/** The shots that sink a fleet without a miss. */
export const volley = (fleet) => fleet.flatMap(cellsOf).map(({ row, col }) => shoot(row, col));
