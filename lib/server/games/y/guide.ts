import { STRENGTHS } from "../../../games/y/engine/levels";
import { yView } from "../../../games/y/schemas";
import type { Guide } from "../../openapi/guide";
import { quoted } from "../../openapi/term";

const STRENGTH = `${quoted(STRENGTHS)}.`;

export const yGuide: Guide = {
  about: `The board is a triangle of hexagons. Seat 0 is Blue and seat 1 is Red, whoever starts.
They take turns to place a stone on a free cell, and the first to join all three sides with one
group of touching stones wins. Only the variants Tabu and Holey have draws.

Rows run from the apex, and row r has columns 0 to r. Cell (r, c) touches (r−1, c−1), (r−1, c),
(r, c−1), (r, c+1), (r+1, c) and (r+1, c+1). The sides are c = 0, c = r and r = size − 1.`,
  phases: ["playing"],
  endings: ["connection", "no-move"],
  state: yView,
  topic: {
    name: "Y engine",
    description: "Moves and checks for a position, with no room.",
    paths: /^\/(api\/y\/|play$|v1\/)/,
    params: { bot_id: STRENGTH },
  },
};
