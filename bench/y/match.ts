import { parseArgs } from "node:util";
import * as z from "zod";
import { questionIn, timedPlayer } from "@/bin/y/player";
import type { Seat } from "@/lib/games/game";
import { numberedSeed, seededRandom } from "@/lib/games/random";
import { emptyBoard, MAX_SIZE, MIN_SIZE, nameOf, type Cell } from "@/lib/games/y/board";
import { STRENGTHS } from "@/lib/games/y/engine/levels";
import { moveName, moveNamed } from "@/lib/games/y/move-name";
import { move, newPlay, type Play, type YAction } from "@/lib/games/y/play";
import { anyOpenings, evenOpenings } from "./openings";
import { startRival } from "./rival";
import { describeScore } from "./score";

const USAGE = `Usage: npm run bench:y -- [OPTIONS] PROGRAM [-- ITS ARGUMENTS]

  --size 9  --games 100  --level max  --seed 1
  --openings even   two stones that leave the game even; or any: every first stone
  --time-ms 200     our time for a move
  --rival-ms 200    the program's, sent as time_settings (by default the same as ours)
  --send COMMAND    a GTP command to send it before each game; may be repeated`;

const text = { type: "string" } as const;
const { values, positionals } = parseArgs({
  // An unknown option is then caught below, with the usage.
  strict: false,
  allowPositionals: true,
  options: {
    size: text,
    games: text,
    level: text,
    seed: text,
    openings: text,
    "time-ms": text,
    "rival-ms": text,
    send: { ...text, multiple: true },
  },
});
const amount = z.coerce.number().int().min(1);
const parsed = z
  .strictObject({
    size: amount.min(MIN_SIZE).max(MAX_SIZE).default(9),
    games: amount.default(100),
    level: z.enum(STRENGTHS).default("max"),
    openings: z.enum(["even", "any"]).default("even"),
    seed: amount.default(1),
    "time-ms": amount.default(200),
    "rival-ms": amount.optional(),
    send: z.array(z.string()).default([]),
  })
  .safeParse(values);
if (!parsed.success || positionals.length === 0) {
  console.error(
    parsed.error && !values.help ? `${z.prettifyError(parsed.error)}\n\n${USAGE}` : USAGE,
  );
  process.exit(1);
}

const {
  size,
  games,
  level,
  seed,
  send,
  "time-ms": ourMs,
  "rival-ms": rivalMs = ourMs,
} = parsed.data;
const random = seededRandom(numberedSeed(seed));
const us = timedPlayer(level, ourMs, random);
const rival = startRival(positionals, rivalMs);
const times = { ours: Array<number>(), theirs: Array<number>() };

async function tell(command: string): Promise<void> {
  const { ok, text } = await rival.ask(command);
  if (!ok) throw new Error(`The program refused “${command}”: ${text}`);
}

/** Programs differ in which colour moves first, and some insist. Gives the colours by seat. */
async function coloursOfRival(): Promise<string[]> {
  await tell(`boardsize ${size}`);
  return (await rival.ask("play black a1")).ok ? ["black", "white"] : ["white", "black"];
}

async function timed<Value>(log: number[], work: () => Value | Promise<Value>): Promise<Value> {
  const began = performance.now();
  const value = await work();
  log.push(performance.now() - began);
  return value;
}

/** Whether we win. The opening is given, and there is no swap. */
async function playGame(opening: Cell[], ourSeat: Seat, colours: string[]): Promise<boolean> {
  for (const command of [`boardsize ${size}`, "clear_board", ...send]) await tell(command);
  let play: Play = newPlay({ ...emptyBoard(size), turn: 0 }, false);
  while (!play.outcome) {
    const colour = colours[play.position.turn];
    const given = opening[play.moves.length];
    let action: YAction | null;
    if (!given && play.position.turn !== ourSeat) {
      const { text } = await timed(times.theirs, () => rival.ask(`genmove ${colour}`));
      if (text.toLowerCase() === "resign") return true;
      action = moveNamed(size, text);
    } else {
      action = given
        ? { type: "place", ...given }
        : await timed(times.ours, () => us.choose(questionIn(play)));
      await tell(`play ${colour} ${moveName(size, action)}`);
    }
    const next = action && move(play, action);
    if (!next?.ok) throw new Error(`${colour} made an illegal move`);
    play = next.value;
  }
  return play.outcome.winners.includes(ourSeat);
}

function describeTimes(log: number[]): string {
  const sorted = log.toSorted((a, b) => a - b);
  const at = (share: number): string =>
    `${sorted[Math.ceil(share * sorted.length) - 1]?.toFixed(0)} ms`;
  return `median ${at(0.5)}, upper quartile ${at(0.75)}, longest ${at(1)}`;
}

try {
  const colours = await coloursOfRival();
  if (!(await rival.ask(`time_settings 0 ${rivalMs} 1000`)).ok && send.length === 0) {
    console.log(
      "The program has no time_settings, so it takes its own time. Set that with --send.",
    );
  }
  const openings =
    parsed.data.openings === "even"
      ? evenOpenings(size, Math.ceil(games / 2), random)
      : anyOpenings(size, random);
  let wins = 0;
  for (let game = 0; game < games; game++) {
    const opening = openings[Math.floor(game / 2) % openings.length] ?? [];
    const won = await playGame(opening, game % 2, colours);
    wins += Number(won);
    const side = game % 2 === 0 ? "first" : "second";
    console.log(
      `${game + 1}. ${opening.map((cell) => nameOf(size, cell)).join(" ")}, as ${side}: ${won ? "won" : "lost"} (${wins} so far)`,
    );
  }
  console.log(`\nSize ${size}, ${level} at ${ourMs} ms: ${describeScore(wins, games)}`);
  console.log(`Our moves: ${describeTimes(times.ours)}\nIts moves: ${describeTimes(times.theirs)}`);
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 1;
} finally {
  rival.stop();
}
