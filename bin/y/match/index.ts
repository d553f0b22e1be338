import { randomInt } from "node:crypto";
import { accessSync, constants, existsSync, mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { numberedSeed, seededRandom } from "../../../lib/games/random";
import { ygnDate } from "../../../lib/games/y/ygn/record";
import { writeYgn } from "../../../lib/games/y/ygn/write";
import { printable } from "../../printable";
import { GRACE_MS, matchOptions, readOptions, type Values } from "../arguments";
import { timedPlayer } from "../player";
import { builtIn, readEntry, type Entrant, type Entry, type Pace } from "./entrant";
import { Program } from "./program";
import { Interruption, referee } from "./referee";
import { Scoreboard } from "./scoreboard";
import { service } from "./service";

type Side = { letter: string; typed: string; send: string[] };

/** Plays a match, and gives the exit status. Each game is saved as soon as it ends. */
export async function match(
  players: string[],
  values: Values,
  write: (text: string) => void,
): Promise<number> {
  const options = readOptions(matchOptions, values);
  const { games, size, swap, seed = randomInt(1_000_000), "time-ms": timeMs } = options;
  const [typedA, typedB] = players;
  if (typedA === undefined || typedB === undefined || players.length > 2) {
    throw new Error(
      "A match takes two players: each a level, a URL, or a GTP command in one pair of quotes.",
    );
  }
  const interruption = new Interruption();
  const { signal } = interruption;
  const pace = { timeMs, timeoutMs: options["timeout-ms"] ?? timeMs + GRACE_MS, signal };
  const a = entrantFor({ letter: "A", typed: typedA, send: options["send-a"] }, pace, seed);
  const b = entrantFor({ letter: "B", typed: typedB, send: options["send-b"] }, pace, seed);
  const folder = prepareFolder(options.out);

  const board = new Scoreboard(a, b);
  write(`A: ${a.name}\nB: ${b.name}\n`);
  write(`Size ${size}, ${swap ? "with" : "no"} swap, ${timeMs} ms a move, `);
  write(`timeout ${pace.timeoutMs} ms, seed ${seed}\n\n`);
  await interruption.guard([a, b], async () => {
    for (let number = 1; number <= games; number++) {
      const [blue, red] = number % 2 === 1 ? [a, b] : [b, a];
      const verdict = await referee({ blue, red, size, swap, signal });
      const names = [board.nameOf(blue), board.nameOf(red)] as const;
      saveGame(folder, number, games, writeYgn({ ...verdict, names, date: ygnDate(new Date()) }));
      write(board.add(blue, verdict));
    }
  });
  if (signal.aborted) write(`\nStopped after ${board.games} of ${games} games.\n`);
  if (board.games > 0) write(`\n${board.summary()}Saved in ${printable(folder)}\n`);
  return interruption.status;
}

function entrantFor(side: Side, pace: Pace, seed: number): Entrant {
  const { letter, typed, send } = side;
  const entry = entryOf(side);
  const option = `--send-${letter.toLowerCase()}`;
  if ("words" in entry) {
    const warn = (text: string): void => console.error(`${text} Set that with ${option}.`);
    return new Program({ ...pace, ...entry, name: printable(typed.trim()), send, warn });
  }
  if (send.length > 0) throw new Error(`${option}: player ${letter} is not a GTP command`);
  if ("url" in entry) return service(entry.url, pace);
  const random = seededRandom(numberedSeed(seed), letter);
  return builtIn(entry.level, timedPlayer(entry.level, pace.timeMs, random));
}

function entryOf({ letter, typed }: Side): Entry {
  try {
    return readEntry(typed);
  } catch (error) {
    throw error instanceof Error ? new Error(`Player ${letter}: ${error.message}`) : error;
  }
}

/** Creates or checks the output folder before any game is played. Each game gets its own YGN file there. */
function prepareFolder(wanted: string | undefined): string {
  if (wanted && /\.ygn$/i.test(wanted)) {
    throw new Error("--out: must name a folder, as each game gets a YGN file of its own");
  }
  try {
    if (!wanted) return newFolder();
    if (!existsSync(wanted)) mkdirSync(wanted, { recursive: true });
    const earlier = readdirSync(wanted).find((name) => /^game-\d+\.ygn$/i.test(name));
    if (earlier) throw new Error(`it already has ${earlier}`);
    accessSync(wanted, constants.W_OK);
    return wanted;
  } catch (error) {
    throw new Error(`--out: cannot keep the games in ${wanted ?? "this folder"}: ${why(error)}`);
  }
}

/** Numbers are padded, so that the files sort in the order of play. */
export function saveGame(folder: string, number: number, games: number, ygn: string): void {
  const name = `game-${String(number).padStart(String(games).length, "0")}.ygn`;
  try {
    writeFileSync(join(folder, name), ygn, { flag: "wx" });
  } catch (error) {
    throw new Error(`Game ${number} could not be saved (${why(error)}). Here it is:\n\n${ygn}`);
  }
}

function newFolder(): string {
  for (let number = 1; ; number++) {
    try {
      mkdirSync(`y-match-${number}`);
      return `y-match-${number}`;
    } catch (error) {
      if (!(error instanceof Error && "code" in error && error.code === "EEXIST")) throw error;
    }
  }
}

function why(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
