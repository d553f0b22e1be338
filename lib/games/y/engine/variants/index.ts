import type { Level } from "../../../game";
import { pick } from "../../../random";
import { legalMoves, type Play, type YAction } from "../../play";
import { TWISTS } from "../../variants";
import { judgement } from "../judgement";
import type { Effort } from "../levels";
import type { Minds } from "../minds";

/** The most steps that a level takes over a stone, and how often it plays its second or third choice. */
const HABITS: Readonly<Record<Level, { steps: number; slips: number }>> = {
  easy: { steps: 3, slips: 0.5 },
  medium: { steps: 30, slips: 0.2 },
  hard: { steps: 400, slips: 0 },
  max: { steps: Infinity, slips: 0 },
};

/** Where luck has a say, a few steps do nearly as well as many, so the levels are set further below `max`. */
const WITH_LUCK: typeof HABITS = {
  easy: { steps: 1, slips: 0.7 },
  medium: { steps: 3, slips: 0.3 },
  hard: { steps: 15, slips: 0.2 },
  max: HABITS.max,
};

/** Among holes a slip is seldom made good, and leaves a draw that even a random rival holds. */
const AMONG_HOLES: typeof HABITS = {
  ...HABITS,
  easy: { steps: 12, slips: 0.15 },
  medium: { steps: 60, slips: 0.1 },
};

/** An opening that may be swapped takes a search of every cell, and the swap needs a fair estimate. */
const SWAP_STEPS = 600;

export function chooseInVariant(
  play: Play,
  minds: Minds,
  { level, random, spent }: Effort,
): YAction {
  if (level === "random") return pick(legalMoves(play), random);
  const mind = minds.forVariant(play.variant, play.position.size);
  const { faces, holes } = TWISTS[play.variant];
  const { slips, ...habits } = (faces ? WITH_LUCK : holes ? AMONG_HOLES : HABITS)[level];
  const weighsSwap = play.swapRule && play.moves.length < 2;
  const usual = mind.isForced(play) ? 1 : habits.steps;
  const steps = weighsSwap ? Math.max(usual, SWAP_STEPS) : usual;

  let taken = 0;
  const budget = { random, spent: () => Math.max(spent(), ++taken / steps) };
  const { moves } = judgement(play, (each, share) => mind.study(each, share), budget);
  const slipped = !weighsSwap && moves.length > 1 && random() < slips;
  return (slipped ? pick(moves.slice(1, 3), random) : moves[0]!).action;
}
