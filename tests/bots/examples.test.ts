import { execFile, spawn } from "node:child_process";
import { promisify } from "node:util";
import { expect, onTestFinished, test } from "vitest";
import { catalog } from "@/lib/server/games/catalog";
import { dealQuestion } from "@/lib/questions/deal";
import { listening } from "../support/listening";
import { Site } from "../support/site";
import { range } from "../support/sites";
import { embeddedStorage } from "../support/storage";

const storage = embeddedStorage();
const RANDOM_BOT = "public/examples/random-bot.mjs";
const GTP_BOT = "public/examples/gtp-bot.mjs";
const ENGINE = [process.execPath, "bin/y.mjs", "gtp", "--level", "hard"];

async function author() {
  const site = new Site(storage(), { deal: dealQuestion });
  const bot = await site.bot("Robi");
  const env = { ...process.env, SOBREMESA_URL: await listening(site), SOBREMESA_TOKEN: bot.token };
  return {
    site,
    bot,
    run: (...words) => promisify(execFile)(process.execPath, words, { env }),
    start(...words) {
      const child = spawn(process.execPath, words, { env, stdio: ["ignore", "ignore", "inherit"] });
      onTestFinished(() => void child.kill());
    },
  };
}

/** Takes the first legal action until the match ends. */
async function playOut(player) {
  let view = await player.view();
  while (!view.outcome) {
    const [action] = view.legal;
    if (action) await player.act(action, { step: view.step });
    else await player.state({ since: view.version, wait: 25 });
    view = await player.view();
  }
  return view;
}

test("the random bot plays one rated game against a level, and says its rating", async () => {
  const { bot, run } = await author();
  const { stdout } = await run(RANDOM_BOT, "fleet", "easy");
  const { value } = (await bot.call("me/stats")).ratings.fleet;
  expect(stdout).toMatch(
    new RegExp(`^Watch at http.*\n\\w{5} fleet: (won|lost), rating ${value}\n$`),
  );
});

test("left online, the random bot plays every game to its end, all at once", async () => {
  const { site, bot, start } = await author();
  start(RANDOM_BOT);
  const games = catalog.filter(({ seats }) => seats.max > 1);
  const ends = games.map(async ({ id, seats }) => {
    const [host, ...others] = await Promise.all(range(seats.min - 1).map(() => site.guest()));
    const quick = { fleet: {}, y: { size: 5 } }[id] ?? { revealSeconds: 0 };
    const rules = { ...quick, autoStart: false };
    const { code } = await host.call("challenge", { game: id, bot: bot.id, rules });
    await host.in(code).state({ since: 1, wait: 25 });
    for (const other of others) await other.in(code).post("join");
    if (seats.max > 2) await host.in(code).post("start");
    const [view] = await Promise.all([host, ...others].map((each) => playOut(each.in(code))));
    return view.players[1].kind;
  });
  expect(await Promise.all(ends)).toEqual(games.map(() => "bot"));
  expect(Object.keys((await bot.call("me/stats")).games)).toEqual(games.map(({ id }) => id));
});

test("a wrong token or game stops the random bot, with the reason", async () => {
  const { bot, run } = await author();
  await expect(run(RANDOM_BOT, "chess")).rejects.toThrow("Expected one of: fleet");
  await bot.owner.call(`bots/${bot.id}/revoke`, {});
  await expect(run(RANDOM_BOT)).rejects.toThrow("That token is not valid");
});

test("the GTP bot plays a rated game with an engine's moves", async () => {
  const { bot, run } = await author();
  const { stdout } = await run(GTP_BOT, "--against", "easy", ...ENGINE);
  expect(stdout).toMatch(/y: (won|lost), rating \d+/);
  expect((await bot.call("me/history")).matches).toMatchObject([{ reason: "connection" }]);
});

test("left online, the GTP bot plays two games at once, swaps, and declines what is not Y", async () => {
  const { site, bot, start } = await author();
  start(GTP_BOT, ...ENGINE);
  const ana = await site.guest();
  const answered = async (game, rules) => {
    const { code } = await ana.call("challenge", { game, bot: bot.id, rules });
    return (await ana.in(code).state({ since: 1, wait: 25 })).view;
  };
  expect((await answered("fleet")).challenge.declined).toBe("game");
  const [swapped, second] = [
    await answered("y", { size: 7 }),
    await answered("y", { first: "guest" }),
  ];
  await ana.in(swapped.code).act({ type: "place", row: 4, col: 2 });
  const ends = await Promise.all([swapped, second].map(({ code }) => playOut(ana.in(code))));
  expect(ends[0].state.moves[1]).toEqual({ type: "swap" });
  expect(ends.map(({ outcome }) => outcome.reason)).toEqual(["connection", "connection"]);
});

test("the GTP bot resigns for an engine that talks nonsense, and names one that is missing", async () => {
  const { bot, run } = await author();
  const babbler = 'process.stdin.on("data", () => console.log("= z99\\n"))';
  const { stderr } = await run(GTP_BOT, "--against", "easy", process.execPath, "-e", babbler);
  expect(stderr).toContain('The engine said "z99". Resigning.');
  expect((await bot.call("me/history")).matches).toMatchObject([{ reason: "resign" }]);
  await expect(run(GTP_BOT, "no-such-engine")).rejects.toThrow("Cannot start no-such-engine");
});
