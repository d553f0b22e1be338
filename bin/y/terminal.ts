import { moveName, moveNamed } from "../../lib/games/y/move-name";
import { canSwap, forfeit, move, type Play } from "../../lib/games/y/play";
import { UNKNOWN_DATE } from "../../lib/games/y/ygn/record";
import { writeYgn } from "../../lib/games/y/ygn/write";
import { diagram } from "./diagram";
import { questionIn, type Player } from "./player";

export type Terminal = { lines: AsyncIterator<string>; write(text: string): void };

/** The person is Blue. It ends by printing the game, finished or not, so that nothing is lost. */
export async function playInTerminal(
  start: Play,
  computer: Player,
  terminal: Terminal,
): Promise<void> {
  const { size } = start.position;
  const myTurns: Play[] = [];
  let play = start;
  terminal.write(
    "You are B. Join all three sides. Type a cell such as a1, or undo, resign or quit.\n",
  );

  while (!play.outcome) {
    if (play.position.turn === 1) {
      const action = computer.choose(questionIn(play));
      const next = move(play, action);
      if (!next.ok) throw new Error(`The engine's move was refused: ${next.reason}`);
      play = next.value;
      terminal.write(`The computer plays ${moveName(size, action)}.\n`);
      continue;
    }

    terminal.write(`\n${diagram(play.position)}\n\nYour move${canSwap(play) ? ", or swap" : ""}: `);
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
        play = next;
      }
    }
  }

  const verdict =
    ["You win.", "The computer wins."][play.outcome?.winners[0] ?? 2] ?? "Unfinished.";
  const ygn = writeYgn({ names: ["You", "Computer"], date: UNKNOWN_DATE, play });
  terminal.write(`\n${diagram(play.position)}\n\n${verdict}\n\n${ygn}`);
}

function typedMove(play: Play, typed: string): Play | string {
  const action = moveNamed(play.position.size, typed);
  if (!action) return "That is no cell of this board.";
  const next = move(play, action);
  if (next.ok) return next.value;
  return action.type === "swap" ? "You cannot swap now." : "That cell is taken.";
}
