import type { Imported } from "@/lib/client/imported";
import { FORFEITS, rivalOf } from "@/lib/games/game";
import { accept } from "@/lib/games/result";
import { cellAt, emptyBoard, freeCells } from "@/lib/games/y/board";
import { flawed, type Reading } from "@/lib/games/y/flaw";
import { winningGroup } from "@/lib/games/y/groups";
import { writeLayout } from "@/lib/games/y/layout";
import { newPlay, type Play } from "@/lib/games/y/play";
import { isYen, readYen, type YenPosition } from "@/lib/games/y/yen";
import { readYgn } from "@/lib/games/y/ygn/read";

/** Reads a YEN or a YGN, whichever the text is. */
export function readGame(text: string): Reading<Imported> {
  if (!isYen(text)) {
    const record = readYgn(text);
    return record.ok ? accept(fromPlay(record.value.play)) : record;
  }
  const position = readYen(text);
  if (!position.ok) return position;
  if (winningGroup(position.value)) return flawed({ kind: "already-won" });
  return accept(fromPosition(position.value));
}

/** A lone stone that may still be swapped becomes a first move, as a layout allows no swap. */
function fromPosition({ pieRule, ...position }: YenPosition): Imported {
  const { size, stones, turn } = position;
  const opener = rivalOf(turn);
  const lone = freeCells(position).length === stones.length - 1 && stones.includes(opener);
  if (!pieRule || !lone) return fromPlay(newPlay(position, pieRule));
  const opening = { type: "place", ...cellAt(stones.indexOf(opener)) };
  return { ...fromPlay(newPlay({ ...emptyBoard(size), turn: opener }, true)), actions: [opening] };
}

function fromPlay({ start, swapRule, moves, outcome }: Play): Imported {
  const setUp = start.stones.some((stone) => stone !== null);
  const reason = FORFEITS.find((each) => each === outcome?.reason);
  const [winner] = outcome?.winners ?? [];
  return {
    rules: { size: start.size, swap: swapRule, ...(setUp && { layout: writeLayout(start) }) },
    first: start.turn,
    actions: moves,
    ...(reason && winner !== undefined && { forfeit: { seat: rivalOf(winner), reason } }),
  };
}
