import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import type { Forfeit } from "../../../lib/games/game";
import { STRENGTHS, type Strength } from "../../../lib/games/y/engine/levels";
import type { Play, YAction } from "../../../lib/games/y/play";
import { quoted } from "../../printable";
import { requestFor, type Player } from "../player";

/** A player in a match: a level, a GTP program or a web service. Any method but `stop` may throw a `Foul`. */
export type Entrant = {
  readonly name: string;
  /** Gets ready for a game on an empty board, which Blue starts. */
  begin?(size: number): Promise<void>;
  /** Is told of a move that it did not choose, just before that move is made in `play`. */
  hear?(play: Play, action: YAction): Promise<void>;
  choose(play: Play): Promise<YAction>;
  /** Ends any process that it has started. `begin` may be called again afterwards. */
  stop?(): Promise<void>;
};

export type Pace = {
  /** The time that a move is asked to take, and the time after which it forfeits. */
  readonly timeMs: number;
  readonly timeoutMs: number;
  /** Aborts any wait for a reply. */
  readonly signal: AbortSignal;
};

/** A fault that forfeits the game. Its message continues a sentence that starts with the entrant's name. */
export class Foul extends Error {
  constructor(
    message: string,
    readonly termination: Forfeit = "away",
  ) {
    super(message);
  }
}

export function builtIn(name: string, player: Player): Entrant {
  return { name, choose: async (play) => player.choose(requestFor(play)) };
}

/** Who is to play, as the command line names them. */
export type Entry = { level: Strength } | { url: URL } | { words: string[] };

export function readEntry(typed: string): Entry {
  const text = typed.trim();
  const level = STRENGTHS.find((each) => each === text);
  if (level) return { level };
  if (/^\w+:\/\/|^(localhost|[\w.-]+:\d+)([/?]|$)/.test(text)) return { url: readUrl(text) };
  const words = wordsOf(text);
  if (!words[0]) throw new Error("it is empty");
  // Any other missing program forfeits its games, but this is most likely a misspelt level.
  if (/^[a-z]+$/i.test(text) && !isOnPath(text)) {
    throw new Error(`${quoted(text)} is no level (${STRENGTHS.join(", ")}) and no program on PATH`);
  }
  return { words };
}

function readUrl(text: string): URL {
  if (!/^https?:\/\//i.test(text)) throw new Error("a URL must begin with http:// or https://");
  const url = URL.parse(text);
  if (!url) throw new Error(`${quoted(text)} is not a valid URL`);
  if (url.username || url.password) throw new Error("a URL cannot hold a user name or a password");
  return url;
}

function isOnPath(program: string): boolean {
  return (process.env.PATH ?? "")
    .split(delimiter)
    .some((folder) => ["", ".exe"].some((ending) => existsSync(join(folder, program + ending))));
}

const WORD = /(?:"[^"]*"|'[^']*'|[^\s"'])+/g;

/** Splits a command at spaces outside quotes. Nothing else is special, so a Windows path stays whole. */
export function wordsOf(command: string): string[] {
  if (command.replace(WORD, "").trim() !== "") throw new Error("a quote is not closed");
  return (command.match(WORD) ?? []).map((word) => word.replace(/"([^"]*)"|'([^']*)'/g, "$1$2"));
}
