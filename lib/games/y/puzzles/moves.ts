import { rivalOf } from "../../game";
import { cellAt, withStone, type Position } from "../board";
import { groupAt, joinsAllSides } from "../groups";

export function after(position: Position, cell: number): Position {
  return { ...withStone(position, cellAt(cell), position.turn), turn: rivalOf(position.turn) };
}

export function winsAtOnce(position: Position, cell: number, seat = position.turn): boolean {
  return joinsAllSides(groupAt(position, cellAt(cell), seat));
}
