import { rivalOf } from "../../game";
import type { Position } from "../board";
import { proofOf, proofsOf, winningMoves, type Proof } from "./proof";
import { after, winsAtOnce } from "./puzzle";

/** So many replies are looked at closely, if they take at least this share of the hardest one's effort. */
const SHORTLIST = 4;
const NEARLY_AS_HARD = 0.5;

function least<Item>(items: readonly Item[], measure: (item: Item) => number): Item {
  const measures = items.map(measure);
  const item = items[measures.indexOf(Math.min(...measures))];
  if (item === undefined) throw new RangeError("There is no move to choose");
  return item;
}

/**
 * For a player who is lost: of the replies that take the solver longest to refute, the one that
 * leaves the fewest winning moves. It blocks a win in one even where another is left.
 */
export function stubbornReply(position: Position): number {
  const rival = rivalOf(position.turn);
  const proofs = [...proofsOf(position)].sort((a, b) => b.effort - a.effort);
  const block = proofs.find(({ cell }) => winsAtOnce(position, cell, rival));
  if (block) return block.cell;
  const isHard = ({ effort }: Proof): boolean => effort > NEARLY_AS_HARD * (proofs[0]?.effort ?? 0);
  const shortlist = proofs.slice(0, SHORTLIST).filter(isHard);
  return least(shortlist, ({ cell }) => winningMoves(after(position, cell)).length).cell;
}

/** From a won position to the connection: the plainest win each time, and the most stubborn reply. */
export function mainLine(position: Position): number[] {
  const { cell } = least(winningMoves(position), ({ effort }) => effort);
  if (winsAtOnce(position, cell)) return [cell];
  const next = after(position, cell);
  const reply = stubbornReply(next);
  return [cell, reply, ...mainLine(after(next, reply))];
}

/** A move to judge, or null to ask for the solution. */
export type Query = { readonly position: Position; readonly cell: number | null };

/** The moves to add to the board. There are none where the move throws the win away. */
export function respond({ position, cell }: Query): number[] {
  if (cell === null) return mainLine(position);
  if (winsAtOnce(position, cell)) return [cell];
  return proofOf(position, cell).wins ? [cell, stubbornReply(after(position, cell))] : [];
}
