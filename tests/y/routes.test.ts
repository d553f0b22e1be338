import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { toYen } from "@/lib/games/y/yen";
import { Site } from "../support/site";
import { anyOpenPosition, cubes } from "./oracle";

// The engine needs no storage, so these run as on a serverless host with none.
const newSite = () => new Site({ live: null, database: null });
const yen = (layout, more) => ({
  size: layout.split("/").length,
  turn: 0,
  players: ["B", "R"],
  layout,
  ...more,
});
const PIE = { rules: { pieRule: { enabled: true } } };

function play(position, query = {}, site = newSite(), path = "/api/y/play") {
  const text = typeof position === "string" ? position : JSON.stringify(position);
  return site.request(`${path}?${new URLSearchParams({ position: text, ...query })}`);
}
const choose = (body, bot = "max") => newSite().request(`/v1/ybot/choose/${bot}`, { body });
const validate = (body) => newSite().request("/api/y/validate", { body });

test("every route answers a win in one with its coordinates", async () => {
  const position = yen("./RR/B.B");
  const coords = { x: 0, y: 1, z: 1 };
  expect((await play(position)).reply).toEqual({ coords });
  expect((await play(position, {}, newSite(), "/play")).reply).toEqual({ coords });
  expect((await choose(position, "hard")).reply).toEqual({
    api_version: "v1",
    bot_id: "hard",
    coords,
  });
});

test("every bot keeps to the variant that a YEN names", async () => {
  const tabu = yen("./../.R.", { rules: { variant: "tabu", last: "b1" } });
  const holey = yen("./RR/BHB", { rules: { variant: "holey" } });
  const apex = { x: 2, y: 0, z: 0 };
  for (const bot_id of ["random", "easy", "max"]) {
    for (const position of [tabu, holey])
      expect((await play(position, { bot_id, time_ms: 10 })).reply).toEqual({ coords: apex });
  }
  const whyNot = yen("./RR/B.B", { rules: { variant: "why-not" } });
  expect((await choose(whyNot)).reply.coords).toEqual(apex);
});

test("no route and no bot plays a cell that Honey blocks", async () => {
  // Blue would win at once on row 2, column 1.
  const honey = { enabled: true, blockedCells: [{ row: 2, col: 1 }] };
  const [layout, blocked] = ["./../B.B/.B..", { x: 1, y: 1, z: 1 }];
  expect((await play(yen(layout))).coords).toEqual(blocked);

  const position = yen(layout, { rules: { pieRule: { enabled: false }, honey } });
  const answers = [
    await play(position, { time_ms: 10 }, newSite(), "/play"),
    await play(position, { bot_id: "hard" }),
    await choose(position, "medium"),
  ];
  for (const { status, coords } of answers) {
    expect(status).toBe(200);
    expect(coords).not.toEqual(blocked);
  }
});

test("with Honey on all free cells but one, every bot takes that one; with all, it is a draw", async () => {
  const bots = fc.constantFrom("random", "easy", "medium", "hard", "max");
  const positions = anyOpenPosition({ min: 2, max: 9 }, 100);
  await fc.assert(
    fc.asyncProperty(positions, bots, fc.nat(), async (position, bot_id, pick) => {
      const free = cubes(position.size).filter((_, index) => position.stones[index] === null);
      const blocking = (cells) => {
        const blockedCells = cells.map(([x, y]) => ({ row: position.size - 1 - x, col: y }));
        return { ...toYen(position), rules: { honey: { enabled: true, blockedCells } } };
      };
      const open = free[pick % free.length];
      const others = free.filter((cell) => cell !== open);
      const { coords } = await play(blocking(others), { bot_id, time_ms: 10 });
      expect(Object.values(coords)).toEqual(open);
      expect((await validate(blocking(free))).reply).toMatchObject({
        finished: true,
        winner: null,
      });
    }),
    { numRuns: 25 },
  );
});

test("the turn is honoured whatever the stone counts", async () => {
  const site = newSite();
  const { coords } = await play(yen("B/B./...", { turn: 0 }), {}, site);
  expect(coords.x).toBe(0);
  await play(yen("./../...", { turn: 1 }), {}, site);
  expect(site.app.searchPools.tasks.map(({ view }) => view.yen.turn)).toEqual([0, 1]);
});

test("every bot answers with a free cell", async () => {
  const bots = fc.constantFrom("random", "random_bot", "easy", "medium", "hard", "max");
  await fc.assert(
    fc.asyncProperty(anyOpenPosition({ min: 2, max: 19 }, 100), bots, async (position, bot_id) => {
      const { coords } = await play(toYen(position), { bot_id, time_ms: 50 });
      const index = cubes(position.size).findIndex(
        (cell) => cell.join() === Object.values(coords).join(),
      );
      expect(position.stones[index]).toBeNull();
    }),
    { numRuns: 40 },
  );
});

test("it is max for a second unless told otherwise, and a random move takes no worker", async () => {
  const site = newSite();
  for (const query of [
    {},
    { bot_id: "easy", time_ms: 10 },
    { bot_id: "hard" },
    { bot_id: "random" },
  ])
    await play(yen("./.."), query, site);
  expect(site.app.searchPools.tasks).toMatchObject([
    { level: "max", budgetMs: 1000 },
    { level: "easy", budgetMs: 10 },
    { level: "hard", budgetMs: 100 },
  ]);
});

test("a swap needs the pie rule, is never made twice, and is not for a route that gives only cells", async () => {
  expect((await play(yen("./B./...", { turn: 1, ...PIE }))).reply).toEqual({ action: "swap" });
  const others = [
    await play(yen("./B./...", { turn: 1 })),
    await play(yen("B/../...", { turn: 1, ...PIE })),
    await play(yen("./R./...", PIE)),
    await choose(yen("./B./...", { turn: 1, ...PIE })),
  ];
  for (const { reply } of others) expect(reply).toHaveProperty("coords");
});

test("validate says whether a position is finished, and for whom", async () => {
  expect((await validate(yen("B/BB/BBR", { turn: 1 }))).reply).toEqual({
    finished: true,
    winner: 0,
    turn: 1,
  });
  expect((await validate(yen("B/BR/.R."))).reply).toEqual({
    finished: false,
    winner: null,
    turn: 0,
  });
});

describe("errors", () => {
  const large = Array.from({ length: 20 }, (_, row) => ".".repeat(row + 1)).join("/");

  test.each([
    ["too few rows", yen("B/RB", { size: 3 })],
    ["a long row", yen("B/RBB/...")],
    ["an unknown stone", yen("X/RB/...")],
    ["an oversized board", yen(large)],
    ["a size of a billion", yen(".", { size: 1e9 })],
    ["a third player's turn", yen("./..", { turn: 2 })],
    ["a rule that the engine lacks", yen("./..", { rules: { fog: { enabled: true } } })],
    ["a variant that the engine lacks", yen("./..", { variants: ["DoubleTurn"] })],
    ["broken JSON", "{size"],
    ["nothing", ""],
  ])("%s is an invalid position on every route", async (_, position) => {
    for (const answer of [await play(position), await choose(position), await validate(position)]) {
      expect(answer).toMatchObject({ status: 400, error: "invalid-position" });
    }
  });

  test("the message says what is wrong", async () => {
    expect((await validate(yen("B/RBB/..."))).message).toContain("Row 2 from the top");
  });

  test("an unknown bot is 404, and a finished game 409", async () => {
    const [open, won] = [yen("./.."), yen("B/B.")];
    const answers = [
      await play(open, { bot_id: "toString" }),
      await choose(open, "hal"),
      await play(won),
      await choose(won),
    ];
    expect(answers.map(({ status, error }) => `${status} ${error}`)).toEqual([
      ...["404 bot-not-found", "404 bot-not-found"],
      ...["409 game-finished", "409 game-finished"],
    ]);
  });

  test.each([9, 5001, 10.5, "soon"])("a time of %s is an invalid request", async (time_ms) => {
    expect((await play(yen("./.."), { time_ms })).error).toBe("invalid-request");
  });

  test("a full queue is a 503 that says when to try again", async () => {
    const site = newSite();
    site.app.searchPools.run = async () => null;
    const { status, error, headers } = await play(yen("./.."), {}, site);
    expect([status, error, headers.get("retry-after")]).toEqual([503, "engine-busy", "2"]);
  });
});
