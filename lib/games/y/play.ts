import { rivalOf, type Forfeit, type Outcome, type Seat } from "../game";
import { pick, seededRandom, shuffled, type Random, type Seed } from "../random";
import { accept, refuse, type RefusalReason, type Result } from "../result";
import {
  cellCount,
  cellNamed,
  emptyBoard,
  freeCells,
  groupAt,
  indexOf,
  isHole,
  joinsAllSides,
  nameOf,
  neighboursOf,
  onBoard,
  stoneAt,
  winningGroup,
  withStone,
  type Board,
  type Cell,
  type Position,
} from "./board";
import { boardOf } from "./layout";
import type { YRules, YView } from "./schemas";
import { allowsSwap, turnIn, VARIANT_RULES, type Variant } from "./variants";

export type YAction = ({ type: "place" } & Cell) | { type: "swap" };

/** A game of Y. Each seat keeps its colour: a swap changes the stone, and not the players. */
export type Play = {
  readonly variant: Variant;
  readonly start: Position;
  /** True only if the game starts with no stones, in a variant that allows the swap. */
  readonly swapRule: boolean;
  readonly moves: readonly YAction[];
  /** The roll made before each turn: the seat that a coin chose, or a die's face. */
  readonly rolls: readonly number[];
  readonly position: Position;
  /** The stones that this turn has left. It is 0 while a roll is due. */
  readonly left: number;
  readonly outcome: Outcome | null;
};

export function newPlay(start: Position, swap: boolean, variant: Variant = "classic"): Play {
  const swapRule = swap && allowsSwap(variant) && start.stones.every((stone) => stone === null);
  const history = { start, moves: [], rolls: [] };
  return nextTurn({ ...history, variant, swapRule, position: start, left: 0, outcome: null });
}

export function canSwap({ swapRule, moves, outcome }: Play): boolean {
  return swapRule && moves.length === 1 && outcome === null;
}

export function awaitsRoll({ left, outcome }: Play): boolean {
  return left === 0 && outcome === null;
}

/** Applies a roll that was due, which begins the next turn. */
export function rolled(play: Play, roll: number): Play {
  return withTurn({ ...play, rolls: [...play.rolls, roll] }, roll);
}

/** Makes a move for the seat whose turn it is. */
export function move(play: Play, action: YAction): Result<Play, RefusalReason> {
  if (awaitsRoll(play)) return refuse("wrong-phase");
  return action.type === "swap" ? swap(play) : place(play, action);
}

/** Makes a move that is known to be legal, such as one from the engine or from a game's history. */
export function afterLegalMove(play: Play, action: YAction): Play {
  const next = move(play, action);
  if (!next.ok) throw new RangeError(`A move that should be legal is refused: ${next.reason}`);
  return next.value;
}

export function forfeit(play: Play, seat: Seat, reason: Forfeit): Play {
  return { ...play, outcome: { winners: [rivalOf(seat)], reason } };
}

export function legalMoves(play: Play): YAction[] {
  if (play.outcome || awaitsRoll(play)) return [];
  const places = freeCells(play.position)
    .filter((cell) => !isTaboo(play, cell))
    .map((cell): YAction => ({ type: "place", ...cell }));
  return canSwap(play) ? [...places, { type: "swap" }] : places;
}

/** The cell of the stone that was placed, or taken over, last. */
export function lastCell(moves: readonly YAction[]): Cell | null {
  const last = moves.findLast((each) => each.type === "place");
  return last ? { row: last.row, col: last.col } : null;
}

export function isTaboo({ variant, moves, position }: Play, cell: Cell): boolean {
  const last = VARIANT_RULES[variant].taboo && lastCell(moves);
  return !!last && neighboursOf(position.size, last).map(indexOf).includes(indexOf(cell));
}

/** The outcome once that seat has joined the three sides. */
export function connection(variant: Variant, seat: Seat): Outcome {
  const winner = VARIANT_RULES[variant].connectionLoses ? rivalOf(seat) : seat;
  return { winners: [winner], reason: "connection" };
}

function place(play: Play, { row, col }: Cell): Result<Play, RefusalReason> {
  const { position, variant } = play;
  const cell = { row, col };
  if (!onBoard(position.size, cell)) return refuse("invalid-request");
  if (stoneAt(position, cell) !== null) return refuse("cell-taken");
  if (isHole(position, cell) || isTaboo(play, cell)) return refuse("cell-blocked");
  const joins = joinsAllSides(groupAt(position, cell, position.turn));
  const outcome = joins ? connection(variant, position.turn) : null;
  return accept(afterStone({ ...play, outcome }, cell, { type: "place", row, col }));
}

function swap(play: Play): Result<Play, RefusalReason> {
  const first = lastCell(play.moves);
  if (!first || !canSwap(play)) return refuse("wrong-phase");
  return accept(afterStone(play, first, { type: "swap" }));
}

function afterStone(play: Play, cell: Cell, action: YAction): Play {
  const { position, moves } = play;
  const left = play.left - 1;
  const turn = left > 0 ? position.turn : rivalOf(position.turn);
  const board = withStone(position, cell, position.turn);
  const next = { ...play, moves: [...moves, action], position: { ...board, turn }, left };
  return left > 0 || next.outcome ? next : nextTurn(next);
}

function nextTurn(play: Play): Play {
  if (VARIANT_RULES[play.variant].faces) return play;
  const next = withTurn(play, 0);
  const { taboo, holes } = VARIANT_RULES[play.variant];
  const isStuck = (taboo ?? holes) && legalMoves(next).length === 0;
  return isStuck ? { ...next, outcome: { winners: [], reason: "no-move" } } : next;
}

function withTurn(play: Play, roll: number): Play {
  const { position, variant } = play;
  const placed = position.stones.filter((stone) => stone !== null).length;
  const { seat, stones } = turnIn(variant, { seat: position.turn, placed, roll });
  return { ...play, position: { ...position, turn: seat }, left: stones };
}

/** A move as YGN and GTP write it: a cell's name, or `swap`. */
export function moveName(size: number, action: YAction): string {
  return action.type === "swap" ? "swap" : nameOf(size, action);
}

/** The move with that name, or null if this board has none. */
export function moveNamed(size: number, name: string): YAction | null {
  if (name.toLowerCase() === "swap") return { type: "swap" };
  const cell = cellNamed(size, name);
  return cell && { type: "place", ...cell };
}

/** All that is needed to replay a game from its start. */
type History = Pick<Play, "variant" | "start" | "swapRule" | "moves" | "rolls">;

/** A game's stages: its state before each move, and after the last. A forfeit is not included. */
export function stagesOf({ variant, start, swapRule, moves, rolls }: History): Play[] {
  const withRoll = (play: Play): Play => {
    const roll = rolls[play.rolls.length];
    return roll !== undefined && awaitsRoll(play) ? rolled(play, roll) : play;
  };
  let play = withRoll(newPlay(start, swapRule, variant));
  const stages = [play];
  for (const action of moves) stages.push((play = withRoll(afterLegalMove(play, action))));
  return stages;
}

export function lastStageOf(history: History): Play {
  return stagesOf(history).reduce((_, stage) => stage);
}

/** Rebuilds a game's history from a room's rules and view. */
export function historyOf({ size, layout, swap, variant }: YRules, view: YView): History {
  const { holes } = boardOf(view.yen);
  const board = layout === undefined ? emptyBoard(size) : boardOf({ size, layout });
  const start = { ...board, ...(holes && { holes }), turn: view.first };
  return { variant, start, swapRule: swap, moves: view.moves, rolls: view.rolls ?? [] };
}

export type PlayedTurn = { seat: Seat; roll: number | undefined; moves: YAction[] };

/** A game's moves, grouped by turn. A turn whose roll is made is listed even before its first stone. */
export function turnsOf(history: History): PlayedTurn[] {
  const turns: PlayedTurn[] = [];
  let left = 0;
  for (const [index, stage] of stagesOf(history).entries()) {
    const [action, roll] = [history.moves[index], stage.rolls[turns.length]];
    if (left === 0 && (action || roll !== undefined)) {
      turns.push({ seat: stage.position.turn, roll, moves: [] });
    }
    if (action) turns.at(-1)?.moves.push(action);
    left = stage.left - 1;
  }
  return turns;
}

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
