import { Y_REFUSALS } from "../../../games/y/refusals";
import { yView } from "../../../games/y/schemas";
import { trainedY } from "../../../games/y/trained";
import { yErrors } from "../../../i18n/y-errors";
import type { ServerEntry, Guide } from "../entry";

const guide: Guide = {
  about: `The board is a triangle of hexagons. Seat 0 is Blue and seat 1 is Red, whoever starts.
They take turns to place a stone on a free cell, and the first to join all three sides with one
group of touching stones wins. Only the variants Tabu and Holey have draws.

Rows run from the apex, and row r has columns 0 to r. Cell (r, c) touches (r−1, c−1), (r−1, c),
(r, c−1), (r, c+1), (r+1, c) and (r+1, c+1). The sides are c = 0, c = r and r = size − 1.`,
  phases: ["playing"],
  endings: ["connection", "no-move"],
  state: yView,
};

export const yServerEntry = {
  games: [trainedY],
  refusals: { statuses: Y_REFUSALS, messages: yErrors },
  guides: { y: guide },
} satisfies ServerEntry;
