import { createInterface } from "node:readline";
import { boardFor } from "../../lib/games/y/holes";
import { newPlay } from "../../lib/games/y/play";
import { readArguments, readOptions, soloOptions, usage } from "./arguments";
import { Gtp } from "./gtp";
import { match } from "./match";
import { timedPlayer } from "./player";
import { best, check } from "./saved";
import { playInTerminal } from "./terminal";

const FIRST = { me: 0, computer: 1, random: Math.round(Math.random()) };

const write = (text: string): void => void process.stdout.write(text);

/** Runs one command, and gives its exit status. `programName` is what was typed before `args`. */
export async function main(args: string[], programName: string): Promise<number> {
  // Whoever was reading has gone.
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
