import { packChoice, packNumber } from "../../../questions/packs/question";
import { term, type Term } from "../term";

export const PACK_TERMS: readonly Term[] = [
  term(packChoice, "PackChoice", {
    text: "The question.",
    category: "Shown on its card, in place of the pack's name.",
    explanation: "Shown at the reveal.",
    options: "A game shows a right one, and one or up to three wrong ones, in any order.",
    correct: "Places in `options`. At least one option must be wrong.",
  }),
  term(packNumber, "PackNumber", {
    value: "The answer.",
    unit: "Such as `km`.",
    margin: "How far off a right answer may be, in that unit. Without it, each game's usual.",
  }),
];
