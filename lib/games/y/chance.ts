import { pick, seededRandom, type Seed } from "../random";
import { awaitsRoll, lastCell, rolled, type Play } from "./play";
import { TWISTS } from "./variants";

/** Where a game's rolls come from: those that are `given`, and then the seed. */
export type Luck = { readonly seed: Seed; readonly given: readonly number[] };

/** A roll depends on the last stone too, so that taking a move back does not show another's. */
export function settled(play: Play, { seed, given }: Luck): Play {
  const { faces } = TWISTS[play.variant];
  if (!faces || !awaitsRoll(play)) return play;
  const number = play.rolls.length;
  const purpose = `roll ${number} ${JSON.stringify(lastCell(play.moves))}`;
  return rolled(play, given[number] ?? pick(faces, seededRandom(seed, purpose)));
}
