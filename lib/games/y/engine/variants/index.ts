import type { Level } from "../../../game";
import { pick } from "../../../random";
import { legalMoves, type Play, type YAction } from "../../play";
import { VARIANT_RULES } from "../../variants";
import { analyse } from "../analysis";
import type { Effort } from "../levels";
import type { Searchers } from "../searchers";

/** A level's most search steps for one stone, and how often it plays its second or third choice on purpose. */
const LEVEL_SETTINGS: Readonly<Record<Level, { steps: number; errorRate: number }>> = {
  easy: { steps: 3, errorRate: 0.5 },
  medium: { steps: 30, errorRate: 0.2 },
  hard: { steps: 400, errorRate: 0 },
  max: { steps: Infinity, errorRate: 0 },
};

/** With a coin or a die, a few steps do nearly as well as many, so the levels need fewer to stay below `max`. */
const WITH_LUCK: typeof LEVEL_SETTINGS = {
  easy: { steps: 1, errorRate: 0.7 },
  medium: { steps: 3, errorRate: 0.3 },
  hard: { steps: 15, errorRate: 0.2 },
  max: LEVEL_SETTINGS.max,
};

/** With holes, one error often leaves a draw that even a random rival holds, so the levels make fewer. */
const WITH_HOLES: typeof LEVEL_SETTINGS = {
  ...LEVEL_SETTINGS,
  easy: { steps: 12, errorRate: 0.15 },
  medium: { steps: 60, errorRate: 0.1 },
};

/** The least steps for an opening that may be swapped, and for the swap: both need a fair estimate at any level. */
const SWAP_STEPS = 600;

export function chooseInVariant(
  play: Play,
  searchers: Searchers,
  { level, random, spent }: Effort,
): YAction {
  if (level === "random") return pick(legalMoves(play), random);
  const searcher = searchers.forVariant(play.variant, play.position.size);
  const { faces, holes } = VARIANT_RULES[play.variant];
  const { errorRate, ...settings } = (faces ? WITH_LUCK : holes ? WITH_HOLES : LEVEL_SETTINGS)[
    level
  ];
  const weighsSwap = play.swapRule && play.moves.length < 2;
  const usual = searcher.isForced(play) ? 1 : settings.steps;
  const steps = weighsSwap ? Math.max(usual, SWAP_STEPS) : usual;

  let taken = 0;
  const budget = { random, spent: () => Math.max(spent(), ++taken / steps) };
  const { moves } = analyse(play, (each, share) => searcher.search(each, share), budget);
  const errs = !weighsSwap && moves.length > 1 && random() < errorRate;
  return (errs ? pick(moves.slice(1, 3), random) : moves[0]!).action;
}
