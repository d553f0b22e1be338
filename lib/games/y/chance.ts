import { pick, seededRandom, shuffled, type Random, type Seed } from "../random";
import { cellCount, emptyBoard, winningGroup, type Board } from "./board";
import { awaitsRoll, lastCell, rolled, type Play } from "./play";
import { VARIANT_RULES, type Variant } from "./variants";

/** The source of a game's rolls. It uses those `given` by an imported game first, and then the seed. */
export type RollSource = { readonly seed: Seed; readonly given: readonly number[] };

/**
 * Makes the roll if one is due. It depends on the last stone too, so undoing a move does not reveal
 * the roll after another.
 */
export function rollIfDue(play: Play, { seed, given }: RollSource): Play {
  const { faces } = VARIANT_RULES[play.variant];
  if (!faces || !awaitsRoll(play)) return play;
  const number = play.rolls.length;
  const purpose = `roll ${number} ${JSON.stringify(lastCell(play.moves))}`;
  return rolled(play, given[number] ?? pick(faces, seededRandom(seed, purpose)));
}

/** An empty board for a variant. Holey's has random holes, drawn again until the sides can still be joined. */
export function boardFor(size: number, variant: Variant, random: Random): Board {
  const board = emptyBoard(size);
  const indices = board.stones.map((_, index) => index);
  const count = Math.round((VARIANT_RULES[variant].holes ?? 0) * cellCount(size));
  if (count === 0) return board;
  for (;;) {
    const holes = shuffled(indices, random).slice(0, count);
    const filled = { size, stones: indices.map((index) => (holes.includes(index) ? null : 0)) };
    if (winningGroup(filled)) return { ...board, holes: holes.sort((a, b) => a - b) };
  }
}
