import { spawnSync } from "node:child_process";
import { describe, expect, test } from "vitest";
import { Gtp } from "@/bin/y/gtp";
import { describeScore } from "@/bin/y/match/scoreboard";

function run(args, input = "", command = ["bin/y.mjs"]) {
  return spawnSync(process.execPath, [...command, ...args], { input, encoding: "utf8" });
}

const WIN_IN_ONE = '{"size":3,"turn":0,"players":["B","R"],"layout":"./RR/B.B"}';

test("best gives the move for a YEN, from an argument or from a file as Windows saves it", () => {
  const expected = { status: 0, stdout: 'b1 {"x":0,"y":1,"z":1}\n' };
  expect(run(["best", WIN_IN_ONE])).toMatchObject(expected);
  expect(run(["best"], Buffer.from(`\ufeff${WIN_IN_ONE}\r\n`, "utf16le"))).toMatchObject(expected);
});

test("check writes a game in its standard form", () => {
  expect(run(["check"], "[size 2] A1 B1 A2").stdout).toContain("\n1. a1 b1 2. a2 1-0\n");
});

test.each([
  [["best", WIN_IN_ONE.replace("RR", "R")], "Row 2 from the top"],
  [["best", WIN_IN_ONE.replace("{", '{"variants":["\\u001b[2J"],')], "variants: \\u{1b}[2J"],
  [["best", "--level", "genius"], "--level"],
  [["check", "no-such-file.ygn"], "no-such-file.ygn"],
  [["dance"], "Usage:"],
  [["gtp", "--variant", "tabu"], "--variant: only play"],
])("%j fails, and says why", (args, message) => {
  expect(run(args)).toMatchObject({
    status: 1,
    stdout: "",
    stderr: expect.stringContaining(message),
  });
});

test("a game in the terminal survives wrong moves and an undo, and is printed at its end", () => {
  const { stdout } = run(["play", "--size", "2"], "z9\nswap\na1\na1\nundo\nb1\na2\na1\n");
  for (const text of ["no cell of this board", "cannot swap", "is taken", "You win.", "\n1. b1 "]) {
    expect(stdout).toContain(text);
  }
});

test("best plays the variant that a YEN names", () => {
  const yen = '{"size":3,"turn":0,"layout":"./RR/B.B","rules":{"variant":"why-not"}}';
  expect(run(["best", yen]).stdout).toMatch(/^a3 /);
});

test("best keeps off a cell that Honey blocks", () => {
  const honey = { enabled: true, blockedCells: [{ row: 2, col: 1 }] };
  const yen = JSON.stringify({ size: 3, turn: 0, layout: "./RR/B.B", rules: { honey } });
  expect(run(["best", yen]).stdout).toMatch(/^a3 /);
});

test("the terminal plays a variant, and draws its holes", () => {
  const cells = [1, 2, 3, 4].flatMap((row) => [..."abcd"].map((col) => `${col}${row}\n`)).join("");
  const game = (variant) =>
    run(["play", "--size", "4", "--level", "easy", "--variant", variant], cells).stdout;
  expect(game("holey")).toMatch(/ #[^]*(You win|computer wins|A draw)[^]*\[Variant "holey"\]/i);
  expect(game("dice")).toMatch(/(You win|computer wins)[^]*\[Variant "dice"\]/i);
});

describe("GTP", () => {
  function converse(lines, swapRule = false) {
    const player = {
      timeMs: 1000,
      choose: ({ canSwap }) => (canSwap ? { type: "swap" } : { type: "place", row: 0, col: 0 }),
    };
    const gtp = new Gtp(player, 3, swapRule);
    return { player, replies: lines.map((line) => gtp.answer(line).trimEnd()) };
  }

  test("it keeps to the protocol's framing", () => {
    const gtp = new Gtp({}, 9, false);
    const lines = [
      "7 protocol_version\r",
      "",
      "# a comment",
      "\tknown_command  play # why",
      "8 toString",
    ];
    expect(lines.map((line) => gtp.answer(line))).toEqual([
      "=7 2\n\n",
      "",
      "",
      "= true\n\n",
      "?8 unknown command\n\n",
    ]);
  });

  test("either colour may move, a wrong move changes nothing, and undo takes one back", () => {
    const script = {
      "play W A1": "=",
      "play black a1": "? illegal move",
      "play black d1": "? illegal move",
      "play green b1": "? syntax error",
      "play w a2": "=",
      final_score: "? cannot score",
      "genmove white": "= a3",
      "1 final_score": "=1 W+",
      "genmove b": "? game is over",
      undo: "=",
      showboard: "= \n    3 .\n   2 R .\n  1 R . .\n    a b c",
      "boardsize 20": "? unacceptable size",
      clear_board: "=",
      "2 undo": "?2 cannot undo",
    };
    expect(converse(Object.keys(script)).replies).toEqual(Object.values(script));
  });

  test("it swaps only under the rule", () => {
    const lines = ["play b b1", "genmove w"];
    expect([true, false].map((rule) => converse(lines, rule).replies[1])).toEqual([
      "= swap",
      "= a3",
    ]);
  });

  test.each([
    ["0 1 5", 200],
    ["30 0 0", 10_000],
    ["0 1 0", 1000],
  ])("time_settings %s gives each move %i ms", (settings, ms) => {
    expect(converse([`time_settings ${settings}`]).player.timeMs).toBe(ms);
  });
});

describe("the match benchmark", () => {
  const match = (...args) =>
    run(["--size", "5", "--games", "4", ...args], "", ["--import", "tsx", "bench/y/match.ts"]);

  test("plays a GTP program, with both colours", () => {
    const { stdout, status } = match(
      process.execPath,
      "--",
      "bin/y.mjs",
      "gtp",
      "--level",
      "random",
    );
    expect(status).toBe(0);
    expect(stdout.match(/as (first|second)/g)).toEqual([
      "as first",
      "as second",
      "as first",
      "as second",
    ]);
    expect(stdout).toMatch(/Size 5, max at 200 ms: \d of 4, .*95% interval/);
  });

  test("says so if the program does not start", () => {
    expect(match("./no-such-program")).toMatchObject({
      status: 1,
      stderr: expect.stringContaining("no-such-program"),
    });
  });

  test("gives Wilson's interval", () => {
    expect(describeScore(90, 100)).toBe("90 of 100, 90.0% (95% interval: 82.6% to 94.5%)");
    expect(describeScore(10, 10)).toBe("10 of 10, 100.0% (95% interval: 72.2% to 100.0%)");
  });
});
