import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import fc from "fast-check";
import { expect, onTestFinished, test } from "vitest";
import { saveGame } from "@/bin/y/match";
import { printable } from "@/bin/printable";
import { wordsOf } from "@/bin/y/match/entrant";
import { check } from "@/bin/y/index";
import { readGame } from "@/components/y/notation/ImportDialog";
import { Stage } from "./match-stage";

const Y = resolve("bin/y.mjs");

test("players take turns to start, and the score is that of the saved games", async () => {
  const stage = new Stage();
  const printed = await stage.match("hard", "random", "--games", "4");
  const games = stage.games();
  expect(games.map(({ names }) => names[0])).toEqual(["hard", "random", "hard", "random"]);
  const wins = games.filter(({ names, play }) => names[play.outcome.winners[0]] === "hard").length;
  expect(printed).toContain(`Score: hard ${wins}-${4 - wins} random`);
  expect(printed.match(/^Game \d .* wins as (Blue|Red) in \d+ moves$/gm)).toHaveLength(4);
});

test("a seed repeats a match, and namesakes are told apart", async () => {
  const stages = [new Stage(), new Stage(), new Stage()];
  for (const [index, seed] of ["7", "7", "8"].entries()) {
    await stages[index].match("random", "random", "--seed", seed);
  }
  const [first, again, other] = stages.map((stage) => stage.games().map(({ play }) => play));
  expect(again).toEqual(first);
  expect(other).not.toEqual(first);
  expect(stages[0].games()[1].names).toEqual(["random (B)", "random (A)"]);
});

test("check and the app's import read back a game and a forfeit", async () => {
  const stage = new Stage();
  await stage.match(stage.engine("escape"), "easy");
  const [forfeited, played] = stage.texts();
  expect(await check(join(stage.out, "game-1.ygn"))).toBe(forfeited);
  expect(await check(join(stage.out, "game-2.ygn"))).toBe(played);
  expect(readGame(forfeited).value.forfeit).toEqual({ seat: 0, reason: "away" });
  expect(readGame(played).value.actions).toEqual(stage.games()[1].play.moves);
});

test.each([
  [["easy"], "two players"],
  [["easy", "node", "engine.js"], "in one pair of quotes"],
  [["easy", "hardd"], "Player B: “hardd” is no level"],
  [["", "easy"], "Player A: it is empty"],
  [["./engine 'fast", "easy"], "a quote is not closed"],
  [["localhost:3000/play", "easy"], "must begin with http://"],
  [["http://", "easy"], "not a valid URL"],
  [["http://ana:secret@127.0.0.1", "easy"], "password"],
  [["easy", "easy", "--games", "0"], "--games: must be a whole number from 1"],
  [["easy", "easy", "--size", "20"], "--size: must be a whole number from 2 to 19"],
  [["easy", "easy", "--seed", ""], "--seed"],
  [["easy", "easy", "--timeout-ms", "5"], "--timeout-ms: must be no less than --time-ms"],
  [["easy", "easy", "--level", "max"], "--level: this command has no such option"],
  [["easy", "easy", "--send-b", "name"], "player B is not a GTP command"],
  [["./engine", "easy", "--send-a", "name\nname"], "--send-a: must be one GTP command"],
  [["easy", "easy", "--out", "games.ygn"], "must name a folder"],
  [["easy", "easy", "--out", "package.json"], "cannot keep the games in package.json"],
])("%j is refused before any game", async (args, message) => {
  const stage = new Stage();
  await expect(stage.match(...args)).rejects.toThrow(message);
  expect(existsSync(stage.out)).toBe(false);
});

test("no file is overwritten, and a game that cannot be saved is shown", async () => {
  const stage = new Stage();
  mkdirSync(stage.out);
  writeFileSync(join(stage.out, "game-01.ygn"), "mine");
  await expect(stage.match("easy", "easy")).rejects.toThrow("already has game-01.ygn");
  expect(() => saveGame(stage.out, 1, 10, "1. a1 *")).toThrow("1. a1 *");
  expect(stage.texts()).toEqual(["mine"]);
});

test("from any folder, it plays its own gtp command, and saves beside an earlier match", () => {
  const stage = new Stage();
  mkdirSync(join(stage.root, "y-match-1"));
  const gtp = `"${process.execPath}" "${Y}" gtp --level hard --swap`;
  const args = [Y, "match", gtp, "hard", "--size", "4", "--swap"];
  const ran = spawnSync(process.execPath, args, { cwd: stage.root, encoding: "utf8" });
  expect(ran).toMatchObject({ status: 0, stdout: expect.stringContaining("Saved in y-match-2") });
  const endings = stage.games(join(stage.root, "y-match-2")).map(({ play }) => play.outcome.reason);
  expect(endings).toEqual(["connection", "connection"]);
});

test("Ctrl-C keeps the finished games, and ends the engine and what it started", async () => {
  const stage = new Stage();
  const args = [Y, "match", stage.engine("crash", "hang"), "random", "--out", stage.out];
  const child = spawn(process.execPath, [...args, "--timeout-ms", "100000"]);
  onTestFinished(() => void child.kill());
  let printed = "";
  child.stdout.on("data", (text) => (printed += text));
  await expect.poll(() => stage.pids("child"), { timeout: 60_000 }).toHaveLength(1);
  expect(stage.survivors()).toHaveLength(2);
  child.kill("SIGINT");
  expect(await once(child, "close")).toEqual([130, null]);
  expect(printed).toMatch(/Stopped after 1 of 2 games.*Score: .* 0-1 random/s);
  expect(stage.games()).toHaveLength(1);
  await expect.poll(() => stage.survivors(), { timeout: 20_000 }).toEqual([]);
});

test("a command is split at spaces outside quotes, and nothing in it is expanded", () => {
  expect(wordsOf(`C:\\y\\a.exe  "b c" --d='e "f"' '' $HOME;*`)).toEqual([
    "C:\\y\\a.exe",
    "b c",
    '--d=e "f"',
    "",
    "$HOME;*",
  ]);
  const quote = (word) => `'${word.replaceAll("'", `'"'"'`)}'`;
  fc.assert(
    fc.property(fc.array(fc.string()), (words) => {
      expect(wordsOf(words.map(quote).join(" "))).toEqual(words);
    }),
  );
});

test("no control character is left in printable text", () => {
  expect(printable("ñ\x1b[1m\x9b\u202e\r\n")).toBe("ñ\\u{1b}[1m\\u{9b}\\u{202e} ");
  fc.assert(
    fc.property(fc.string({ unit: "binary-ascii" }), (text) => {
      expect(printable(text)).toMatch(/^[ -~]*$/);
    }),
  );
});
