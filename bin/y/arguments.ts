import { parseArgs } from "node:util";
import * as z from "zod";
import { DEFAULT_SIZE, MAX_SIZE, MIN_SIZE } from "../../lib/games/y/board";
import { STRENGTHS, THINKING_MS } from "../../lib/games/y/engine/levels";
import { VARIANTS } from "../../lib/games/y/variants";

const DEFAULT_GAMES = 2;

/** How long a move may overrun its time, where no timeout is given. */
export const GRACE_MS = 5000;

export function usage(programName: string): string {
  return `Usage: ${programName} COMMAND [OPTIONS]

  best [YEN | FILE]   the best move for a position, read from standard input if none is given
  check [FILE]        read a YEN or a YGN, and print it in its standard form
  play                play against the computer in the terminal
  gtp                 speak GTP on standard input and output
  match A B           play A against B. Each is a level, a GTP command in quotes,
                      or the URL of a YOVI /play service

  --level LEVEL       ${STRENGTHS.join(", ")} (the default); not for match
  --time-ms MS        the time for a move (${THINKING_MS})
  --size SIZE         for play, gtp and match: ${MIN_SIZE} to ${MAX_SIZE} (${DEFAULT_SIZE})
  --swap              for play, gtp and match: allow the swap
  --first WHO         for play: me (the default), computer or random
  --variant VARIANT   for play: ${VARIANTS.join(", ")}

For match:
  --games COUNT       A starts the odd games, and B the even ones (${DEFAULT_GAMES})
  --timeout-ms MS     a move that takes longer forfeits the game (the time for a move + ${GRACE_MS})
  --seed NUMBER       for the levels' choices (a new one, which is printed)
  --out FOLDER        where each game's YGN goes (a new folder, y-match-1 or the next)
  --send-a COMMAND    a GTP command to send A before each game; may be repeated
  --send-b COMMAND    the same for B

Example: ${programName} match hard "./my-engine --gtp" --games 10 --time-ms 200
`;
}

function whole(min: number, max: number): z.ZodType<number, string> {
  const error = `must be a whole number from ${min} to ${max}`;
  const inRange = z.number().min(min, error).max(max, error);
  return z.string().regex(/^\d+$/, error).transform(Number).pipe(inRange);
}

const board = {
  size: whole(MIN_SIZE, MAX_SIZE).default(DEFAULT_SIZE),
  swap: z.boolean().default(false),
};

export const soloOptions = z.strictObject({
  ...board,
  level: z.enum(STRENGTHS).default("max"),
  "time-ms": z.coerce.number().min(1).max(3_600_000).default(THINKING_MS),
  first: z.enum(["me", "computer", "random"]).default("me"),
  variant: z.enum(VARIANTS).optional(),
});

/** Each must be exactly one GTP command, or the program would send no reply, or two. */
const commands = z
  .array(z.string().regex(/^ *[^\s#\p{Cc}]\P{Cc}*$/u, "must be one GTP command, on one line"))
  .default([]);

export const matchOptions = z
  .strictObject({
    ...board,
    games: whole(1, 1_000_000).default(DEFAULT_GAMES),
    // A level thinks on this thread, so Ctrl-C waits for its move.
    "time-ms": whole(1, 60_000).default(THINKING_MS),
    // `fetch` itself gives up after five minutes.
    "timeout-ms": whole(1, 300_000).optional(),
    seed: whole(0, 2 ** 32 - 1).optional(),
    out: z.string().min(1, "must name a folder").optional(),
    "send-a": commands,
    "send-b": commands,
  })
  .refine((options) => (options["timeout-ms"] ?? Infinity) >= options["time-ms"], {
    path: ["timeout-ms"],
    error: `must be no less than --time-ms, which is ${THINKING_MS} unless it is given`,
  });

export type Values = Record<string, unknown>;

export function readArguments(args: string[]): { values: Values; positionals: string[] } {
  const text = { type: "string" } as const;
  return parseArgs({
    args,
    allowPositionals: true,
    options: {
      level: text,
      "time-ms": text,
      size: text,
      first: text,
      variant: text,
      swap: { type: "boolean" },
      games: text,
      "timeout-ms": text,
      seed: text,
      out: text,
      "send-a": { ...text, multiple: true },
      "send-b": { ...text, multiple: true },
      help: { type: "boolean", short: "h" },
    },
  });
}

export function readOptions<Options>(schema: z.ZodType<Options>, values: Values): Options {
  const parsed = schema.safeParse(values);
  if (parsed.success) return parsed.data;
  const complaints = parsed.error.issues.flatMap((issue) =>
    issue.code === "unrecognized_keys"
      ? issue.keys.map((key) => `--${key}: this command has no such option`)
      : [`--${String(issue.path[0])}: ${issue.message}`],
  );
  throw new Error(complaints.join("\n"));
}
