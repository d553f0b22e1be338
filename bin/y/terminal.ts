import { randomBytes } from "node:crypto";
import { isHole } from "../../lib/games/y/board";
import {
  afterLegalMove,
  canSwap,
  forfeit,
  move,
  moveName,
  moveNamed,
  rollIfDue,
  type Play,
} from "../../lib/games/y/play";
import { VARIANT_RULES } from "../../lib/games/y/variants";
import { UNKNOWN_DATE } from "../../lib/games/y/ygn/record";
import { writeYgn } from "../../lib/games/y/ygn/write";
import { diagram } from "./diagram";
import { requestFor, type Player } from "./player";

type Terminal = { lines: AsyncIterator<string>; write(text: string): void };

/** Plays a game in which the person is Blue. It ends by printing the YGN, finished or not, so that nothing is lost. */
export async function playInTerminal(
  start: Play,
  computer: Player,
  terminal: Terminal,
): Promise<void> {
  const { size } = start.position;
  const myTurns: Play[] = [];
  const rollSource = { seed: randomBytes(16).toString("hex"), given: [] };
  const aim = VARIANT_RULES[start.variant].connectionLoses ? "Do not join" : "Join";
  let play = rollIfDue(start, rollSource);
  terminal.write(
    `You are B. ${aim} all three sides. Type a cell such as a1, or undo, resign or quit.\n`,
  );

  while (!play.outcome) {
    if (play.position.turn === 1) {
      const action = computer.choose(requestFor(play));
      play = rollIfDue(afterLegalMove(play, action), rollSource);
      terminal.write(`The computer plays ${moveName(size, action)}.\n`);
      continue;
    }

    terminal.write(`\n${diagram(play.position)}\n\nYour move${aside(play)}: `);
    const line = await terminal.lines.next();
    const typed = line.done ? "quit" : line.value.replace(/\s/g, "").toLowerCase();
    if (typed === "quit") break;
    if (typed === "undo") play = myTurns.pop() ?? play;
    else if (typed === "resign") play = forfeit(play, 0, "resign");
    else {
      const next = typedMove(play, typed);
      if (typeof next === "string") terminal.write(`${next}\n`);
      else {
        myTurns.push(play);
        play = rollIfDue(next, rollSource);
      }
    }
  }

  const verdicts = ["You win.", "The computer wins.", "A draw."];
  const verdict = play.outcome ? verdicts[play.outcome.winners[0] ?? 2] : "Unfinished.";
  const ygn = writeYgn({ names: ["You", "Computer"], date: UNKNOWN_DATE, play });
  terminal.write(`\n${diagram(play.position)}\n\n${verdict}\n\n${ygn}`);
}

function aside(play: Play): string {
  if (canSwap(play)) return ", or swap";
  return play.left > 1 ? `, with ${play.left} stones to place` : "";
}

function typedMove(play: Play, typed: string): Play | string {
  const action = moveNamed(play.position.size, typed);
  if (!action) return "That is no cell of this board.";
  const next = move(play, action);
  if (next.ok) return next.value;
  if (action.type === "swap") return "You cannot swap now.";
  if (next.reason !== "cell-blocked") return "That cell is taken.";
  return isHole(play.position, action)
    ? "That cell is a hole."
    : "That cell is next to the computer's last stone.";
}
