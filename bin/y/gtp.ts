import type { Seat } from "../../lib/games/game";
import { cellCount, emptyBoard } from "../../lib/games/y/board";
import { readSize } from "../../lib/games/y/layout";
import {
  move,
  moveName,
  moveNamed,
  newPlay,
  type Play,
  type YAction,
} from "../../lib/games/y/play";
import manifest from "../../package.json";
import { diagram } from "./diagram";
import { requestFor, type Player } from "./player";

const SEATS = new Map<string, Seat>([
  ...["b", "black", "blue"].map((word) => [word, 0] as const),
  ...["w", "white", "r", "red"].map((word) => [word, 1] as const),
]);

/** The text of a success, or of a failure. */
type Reply = string | { error: string };

const SYNTAX_ERROR = { error: "syntax error" };
/** The same bound as `--time-ms` has, so that a huge `time_settings` cannot make `genmove` think for ever. */
const LONGEST_MOVE_MS = 3_600_000;

/** One conversation in the Go Text Protocol, version 2. Black is Blue, and White is Red. */
export class Gtp {
  hasQuit = false;
  private play: Play;
  private earlier: Play[] = [];

  private readonly commands: Record<string, (...args: string[]) => Reply> = {
    protocol_version: () => "2",
    name: () => "Sobremesa",
    version: () => manifest.version,
    known_command: (name = "") => String(Object.hasOwn(this.commands, name)),
    list_commands: () => Object.keys(this.commands).join("\n"),
    boardsize: (size) => this.clear(size),
    clear_board: () => this.clear(this.play.position.size),
    komi: () => "",
    time_left: () => "",
    time_settings: (...times) => this.setTime(times.map(Number)),
    play: (colour, vertex = "") =>
      this.asColour(colour, (play) => moveNamed(play.position.size, vertex), false),
    genmove: (colour) =>
      this.asColour(colour, (play) => this.player.choose(requestFor(play)), true),
    undo: () => this.undo(),
    showboard: () => `\n${diagram(this.play.position)}`,
    final_score: () =>
      ["B+", "W+"][this.play.outcome?.winners[0] ?? 2] ?? { error: "cannot score" },
    quit: () => ((this.hasQuit = true), ""),
  };

  constructor(
    private readonly player: Player,
    size: number,
    private readonly swapRule: boolean,
  ) {
    this.play = newPlay({ ...emptyBoard(size), turn: 0 }, swapRule);
  }

  /** The response to one line of input. It is empty for a blank line or a comment. */
  answer(line: string): string {
    const words = line.replace(/#.*/s, "").trim().toLowerCase().split(/\s+/);
    const id = /^\d+$/.test(words[0] ?? "") ? words.shift() : "";
    const [name = "", ...args] = words;
    if (name === "" && id === "") return "";
    const command = Object.hasOwn(this.commands, name) ? this.commands[name] : undefined;
    const reply = command?.(...args) ?? { error: "unknown command" };
    return typeof reply === "string" ? `=${id} ${reply}\n\n` : `?${id} ${reply.error}\n\n`;
  }

  private clear(wanted: unknown): Reply {
    const size = readSize(wanted);
    if (!size.ok) return { error: "unacceptable size" };
    this.play = newPlay({ ...emptyBoard(size.value), turn: 0 }, this.swapRule);
    this.earlier = [];
    return "";
  }

  /** Sets the time for a move: the overtime divided by its stones, or else an even share of the main time. */
  private setTime([main = NaN, overtime = NaN, stones = NaN]: number[]): Reply {
    if (![main, overtime, stones].every((each) => each >= 0 && each < Infinity))
      return SYNTAX_ERROR;
    const moves = Math.ceil(cellCount(this.play.position.size) / 2);
    const seconds = overtime > 0 ? stones && overtime / stones : main / moves;
    if (seconds > 0) this.player.timeMs = Math.min(seconds * 1000, LONGEST_MOVE_MS);
    return "";
  }

  /** Makes a move for that colour. GTP lets either colour move at any time. */
  private asColour(colour = "", choose: (play: Play) => YAction | null, tell: boolean): Reply {
    const turn = SEATS.get(colour);
    if (turn === undefined) return SYNTAX_ERROR;
    if (this.play.outcome) return { error: "game is over" };
    const { position, swapRule, moves } = this.play;
    const inTurn = turn === position.turn || moves.length === 0;
    const play = { ...this.play, position: { ...position, turn }, swapRule: swapRule && inTurn };
    const action = choose(play);
    const next = action && move(play, action);
    if (!action || !next?.ok) return { error: "illegal move" };
    this.earlier.push(this.play);
    this.play = next.value;
    return tell ? moveName(position.size, action) : "";
  }

  private undo(): Reply {
    const last = this.earlier.pop();
    if (!last) return { error: "cannot undo" };
    this.play = last;
    return "";
  }
}
