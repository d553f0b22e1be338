import { rivalOf, type Forfeit, type Outcome, type Refusal, type Seat } from "../game";
import { accept, refuse, type Result } from "../result";
import { freeCells, onBoard, stoneAt, withStone, type Cell, type Position } from "./board";
import { groupAt, joinsAllSides } from "./groups";

export type YAction = ({ type: "place" } & Cell) | { type: "swap" };

/** A game of Y. Each seat keeps its colour: a swap changes the stone, and not the players. */
export type Play = {
  readonly start: Position;
  /** Only ever on where the game starts from an empty board. */
  readonly swapRule: boolean;
  readonly moves: readonly YAction[];
  readonly position: Position;
  readonly outcome: Outcome | null;
};

export function newPlay(start: Position, swapRule: boolean): Play {
  const isEmpty = start.stones.every((stone) => stone === null);
  return { start, swapRule: swapRule && isEmpty, moves: [], position: start, outcome: null };
}

export function canSwap({ swapRule, moves, outcome }: Play): boolean {
  return swapRule && moves.length === 1 && outcome === null;
}

/** Makes a move for the seat whose turn it is. */
export function move(play: Play, action: YAction): Result<Play, Refusal> {
  return action.type === "swap" ? swap(play) : place(play, action);
}

export function forfeit(play: Play, seat: Seat, reason: Forfeit): Play {
  return { ...play, outcome: { winners: [rivalOf(seat)], reason } };
}

export function legalMoves(play: Play): YAction[] {
  if (play.outcome) return [];
  const places = freeCells(play.position).map((cell): YAction => ({ type: "place", ...cell }));
  return canSwap(play) ? [...places, { type: "swap" }] : places;
}

/** The cell of the stone that was placed, or taken over, last. */
export function lastCell(moves: readonly YAction[]): Cell | null {
  const last = moves.findLast((each) => each.type === "place");
  return last ? { row: last.row, col: last.col } : null;
}

function place(play: Play, { row, col }: Cell): Result<Play, Refusal> {
  const { position } = play;
  const cell = { row, col };
  if (!onBoard(position.size, cell)) return refuse("invalid-request");
  if (stoneAt(position, cell) !== null) return refuse("cell-taken");
  const wins = joinsAllSides(groupAt(position, cell, position.turn));
  return accept({
    ...afterStone(play, cell, { type: "place", row, col }),
    outcome: wins ? { winners: [position.turn], reason: "connection" } : null,
  });
}

function swap(play: Play): Result<Play, Refusal> {
  const first = lastCell(play.moves);
  if (!first || !canSwap(play)) return refuse("wrong-phase");
  return accept(afterStone(play, first, { type: "swap" }));
}

function afterStone(play: Play, cell: Cell, action: YAction): Play {
  const { position, moves } = play;
  return {
    ...play,
    moves: [...moves, action],
    position: { ...withStone(position, cell, position.turn), turn: rivalOf(position.turn) },
  };
}
