import { cpSync } from "node:fs";
import { join } from "node:path";
import { sql } from "drizzle-orm";
import { expect, onTestFinished, vi } from "vitest";
import { SETTING_NAMES } from "@/lib/server/config";
import { shelve } from "../packs/packs";
import { answer, lessonOf, marksIn } from "../reports/lessons";
import { shoot } from "../support/fleets";
import { illustrated, inline, png } from "../support/pictures";
import { Site } from "../support/site";
import { resigned } from "../support/sites";
import { databaseFolder, storageFor } from "../support/storage";

/** Runs a command with those settings and no others. Gives what it printed. */
export async function run(command, env, ...args) {
  const printed = [];
  const log = vi.spyOn(console, "log").mockImplementation((line) => printed.push(line));
  for (const name of ["INIT_CWD", ...SETTING_NAMES]) vi.stubEnv(name, env[name]);
  try {
    await command(args);
    return printed.join("\n");
  } finally {
    log.mockRestore();
    vi.unstubAllEnvs();
  }
}

export function scratch() {
  const { path, remove } = databaseFolder();
  onTestFinished(remove);
  return path;
}

export function copyOf(folder) {
  const DATA_DIR = join(scratch(), "data");
  cpSync(folder, DATA_DIR, { recursive: true });
  return { DATA_DIR };
}

/** With a server on those settings, which has stopped by the time this resolves. */
export async function serving(env, visit) {
  const storage = await storageFor(env);
  try {
    return await visit(new Site(storage, { env }), storage);
  } finally {
    await storage.close();
  }
}

export const execute = ({ database }, statement) =>
  database.query(async (db) => (await db.execute(sql.raw(statement))).rows);

/** Every row of every table, by the database's own catalog. */
export async function dump(storage) {
  const tables = {};
  const listed = "select tablename from pg_tables where schemaname = 'public'";
  for (const { tablename } of await execute(storage, listed)) {
    const rows = await execute(storage, `select t::text as row from "${tablename}" t`);
    tables[tablename] = rows.map(({ row }) => row).sort();
  }
  return tables;
}

/** Values that a careless copy would change. */
export const AWKWARD = [
  `insert into ratings values ('odd', 'y', 0.1::float8 + 0.2::float8, 5e-324, '-0', 1, 9223372036854775807),
    ('odder', 'y', 'NaN', 'Infinity', 1.7976931348623157e308, -2147483648, 9007199254740993)`,
  `insert into careers values ('odd', 'a', 'null', 0), ('odd', 'b', null, 0),
    ('odd', 'c', '{"n": 12345678901234567890.1230, "__proto__": "\\"\\u2028"}', 0)`,
  `insert into secrets values ('empty', ''), ('word', 'NULL'),
    ('marks', E'\\uFEFFa\\r\\n\\t\\u2028\\u2029\\u0085\\u0001\\\\u0000 "'' ñ n\\u0303 \\U0001F986\\uFFFF')`,
  "insert into pack_tallies select id, 'odd', 2147483647, 0 from packs",
  `insert into question_reports values ('odd', 'odd', '{"text": "\\u0000"}', 'other', E'a\\tb', 0)`,
  "insert into withdrawals values ('area:ES', 0)",
  "insert into attempts select gen_random_uuid(), repeat(md5(n::text), 60), 4e12 from generate_series(1, 650) n",
];

/** Accounts with a rated match, a bot with a challenge, and guests in mid-battle. */
export async function populate(site) {
  const eva = await site.account("Eva 🦆", await site.guest("Eva"));
  const leo = await site.account("Leo");
  await resigned(eva, leo, {
    game: "y",
    rules: { clock: { type: "turn", seconds: 30 } },
  });
  const { id } = await shelve(eva, illustrated(inline(png(0x5c00ff))));
  const [{ picture }] = (await eva.call(`packs/${id}`)).questions;
  const bot = await site.bot("Robo", eva);
  const challenge = await leo.call("challenge", { bot: bot.id, game: "y" });
  const { ana, bea } = await site.battle();
  await ana.call("room/quick", { game: "y", id: "search" });
  await site.request("/api/account/reset", {
    body: { email: leo.email, password: "a whole new password" },
  });
  const lesson = await lessonOf(site, ["Ana"]);
  const homework = await lessonOf(site, ["Bea"], { pace: "own" });
  for (const { pupils } of [lesson, homework]) await answer(pupils[0], "Right");
  await lesson.host("end");
  await site.runJobs();
  const { uptime } = site.app.storage.live;
  await uptime.beat(site.time.now());
  await uptime.addOutage({ from: 0, until: 1 });
  const stats = (await eva.call("me/stats")).reply;
  expect(stats.games.y).toMatchObject({ won: 1 });
  return {
    eva,
    leo,
    bot,
    ana,
    bea,
    stats,
    lesson,
    homework,
    picture,
    challenge: challenge.code,
    view: await ana.view(),
  };
}

export async function expectPeople(site, { eva, bot, ana, stats, picture, lesson }) {
  for (const each of [eva, bot, ana]) {
    expect((await each.on(site).call("me")).player.id).toBe(each.id);
  }
  expect((await eva.on(site).call("me/stats")).reply).toEqual(stats);
  expect((await site.request(picture.url)).reply).toEqual(png(0x5c00ff));
  expect(marksIn(await lesson.report("", lesson.teacher.on(site)))).toEqual([["Ana", true]]);
}

export async function expectRooms(site, { bot, ana, view, challenge, homework }) {
  expect(await ana.on(site).view()).toEqual(view);
  expect((await ana.on(site).act(shoot(0, 0))).view.version).toBe(view.version + 1);
  expect((await bot.on(site).call("bot/events")).challenges).toMatchObject([{ code: challenge }]);
  await answer(homework.pupils[0].on(site), "Wrong");
  const report = await homework.report("", homework.teacher.on(site));
  expect(marksIn(report)).toEqual([["Bea", true, false, null, null]]);
}
