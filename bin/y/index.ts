import { existsSync, readFileSync } from "node:fs";
import { createInterface } from "node:readline";
import { buffer } from "node:stream/consumers";
import { decodeSaved } from "../../lib/api/saved-text";
import { coordsOf } from "../../lib/games/y/board";
import { requestAt } from "../../lib/games/y/computer";
import type { Parsed } from "../../lib/games/y/notation-errors";
import { boardFor, moveName, newPlay } from "../../lib/games/y/play";
import { isTimeToSwap, isYen, playFrom, readYen, toYen } from "../../lib/games/y/yen";
import { readYgn } from "../../lib/games/y/ygn/read";
import { writeYgn } from "../../lib/games/y/ygn/write";
import { describeNotationError } from "../../lib/i18n/y-notation";
import { printable } from "../printable";
import { readArguments, readOptions, soloOptions, usage } from "./arguments";
import { Gtp } from "./gtp";
import { match } from "./match";
import { timedPlayer, type Player } from "./player";
import { playInTerminal } from "./terminal";

const FIRST = { me: 0, computer: 1, random: Math.round(Math.random()) };

const write = (text: string): void => void process.stdout.write(text);

/** Runs one command, and gives its exit status. `programName` is what was typed before `args`. */
export async function main(args: string[], programName: string): Promise<number> {
  // An error on standard output means that the reader has closed the pipe.
  process.stdout.on("error", () => process.exit());
  try {
    return await run(args, programName);
  } catch (error) {
    console.error(error instanceof Error ? error.message : error);
    return 1;
  }
}

async function run(args: string[], programName: string): Promise<number> {
  const { values, positionals } = readArguments(args);
  const [command, ...operands] = positionals;
  if (values.help) return (write(usage(programName)), 0);
  if (command === "match") return match(operands, values, write);

  const { level, size, first, swap, variant, "time-ms": timeMs } = readOptions(soloOptions, values);
  if (variant && command !== "play") throw new Error("--variant: only play has this option");
  if (command === "best") {
    write(await best(operands[0], timedPlayer(level, timeMs)));
  } else if (command === "check") {
    write(await check(operands[0]));
  } else if (command === "play") {
    const lines = createInterface({ input: process.stdin })[Symbol.asyncIterator]();
    const board = boardFor(size, variant ?? "classic", Math.random);
    const start = newPlay({ ...board, turn: FIRST[first] }, swap, variant);
    await playInTerminal(start, timedPlayer(level, timeMs), { lines, write });
    process.stdin.destroy();
  } else if (command === "gtp") {
    const gtp = new Gtp(timedPlayer(level, timeMs), size, swap);
    for await (const line of createInterface({ input: process.stdin })) {
      write(gtp.answer(line));
      if (gtp.hasQuit) break;
    }
    process.stdin.destroy();
  } else {
    throw new Error(usage(programName));
  }
  return 0;
}

/** The player's move for a saved position, as a name and as coordinates. */
async function best(source: string | undefined, player: Player): Promise<string> {
  const position = valueOf(readYen(await textFrom(source)));
  if (playFrom(position).outcome) throw new Error("That game is over.");
  const action = player.choose(requestAt(position, isTimeToSwap(position)));
  const coords =
    action.type === "swap" ? "" : ` ${JSON.stringify(coordsOf(position.size, action))}`;
  return `${moveName(position.size, action)}${coords}\n`;
}

/** A saved position or game in its standard form. */
export async function check(source: string | undefined): Promise<string> {
  const saved = await textFrom(source);
  return isYen(saved)
    ? `${JSON.stringify(toYen(valueOf(readYen(saved))))}\n`
    : writeYgn(valueOf(readYgn(saved)));
}

async function textFrom(source = "-"): Promise<string> {
  if (source === "-") return decodeSaved(await buffer(process.stdin));
  if (/^\s*[{[]/.test(source) && !existsSync(source)) return source;
  return decodeSaved(readFileSync(source));
}

function valueOf<Value>(parsed: Parsed<Value>): Value {
  if (!parsed.ok) throw new Error(printable(describeNotationError(parsed.error, "en")));
  return parsed.value;
}
