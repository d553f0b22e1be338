import { catalog } from "@/lib/server/games/catalog";
import { MINUTE, SECOND } from "../support/time";
import { BOT_ROWS } from "./bot";
import { Client } from "./client";
import { memoryTables, recordedIn, sqlTables } from "./database";
import { isSolo } from "./oracles/outcomes";
import { isInPlay } from "./person";
import { scenariosFor } from "./scenarios";
import { World } from "./world";

/** Less than a challenge lasts, so that a bot has no excuse for missing one. */
const FAULTS_FOR_MS = MINUTE;
const ENDS_WITHIN_MS = 20 * MINUTE;
/** Longer than any message is delayed. */
const QUIET_MS = 12 * SECOND;
/** It shares no factor with the number of games, so each has its turn. */
const SQL_EVERY = 101;

export const gameOf = (seed) => catalog[seed % catalog.length];
export const usesSql = (seed) => seed % SQL_EVERY === 1;

/** Runs one seed. With a `database` its matches go there, and with a `trace` its history does. */
export async function simulate(seed, { database, trace } = {}) {
  const tables = database ? await sqlTables(database, BOT_ROWS) : memoryTables(BOT_ROWS);
  const world = new World(seed, tables, trace);
  const game = gameOf(seed);
  const scenarios = scenariosFor(game);
  const scenario = scenarios[Math.floor(seed / catalog.length) % scenarios.length];
  world.log("seed", () => `${seed}: ${game.id}, ${scenario.name}`);

  const { scheduler, faults, ledger } = world;
  scheduler.after(FAULTS_FOR_MS, () => (faults.areOff = true));
  scheduler.after(ENDS_WITHIN_MS, () => world.fail("ends", "Play had not ended after 20 minutes"));
  world.start(scenario(world, game));
  world.start(awaitEnd(world));
  await scheduler.run().catch((error) => world.fail("no-error", error.stack));

  const recorded = await recordedIn(tables);
  ledger.checkUnchanged();
  world.outcomes.check(recorded);
  const events = [...ledger.rooms.values()].flatMap(({ log }) => log);
  const { failure, replies, writes } = world;
  return {
    ...{ seed, failure, game: game.id, scenario: scenario.name, fired: faults.fired, recorded },
    ...{ events, replies, acknowledged: writes.total, groups: world.groups.counts },
  };
}

/** Stops the run once everyone is done, no room has a match in play, and nothing more is happening. */
async function awaitEnd(world) {
  const { scheduler, ledger, players } = world;
  const visitor = new Client(world, "Visitor");
  const progress = () => String([...ledger.rooms.values()].map(({ lastProgress }) => lastProgress));
  for (let last = null; ;) {
    await scheduler.sleep(last === null ? SECOND : QUIET_MS);
    if (!players.every(({ isDone }) => isDone)) continue;
    world.faults.areOff = true;
    let isBusy = progress() !== last;
    last = progress();
    // Recording rides on requests, and a game for one has stopped making any.
    await visitor.retry("/api/me/rooms");
    for (const room of ledger.rooms.values()) {
      if (isSolo(room)) continue;
      const { view } = await visitor.retry(`/api/room/state?code=${room.code}`);
      isBusy ||= isInPlay(view) || view.challenge?.declined === null;
    }
    if (!isBusy && progress() === last && !awaitsRecording(world)) return scheduler.stop();
  }
}

/** An entry whose event never came stays in the pending set until its room has closed. */
function awaitsRecording({ store, ledger }) {
  const entries = [...(store.primary.values.get("sobremesa:pending")?.keys() ?? [])];
  return entries
    .map((entry) => entry.split(":"))
    .some(([code, number]) => ledger.rooms.get(code).log.length >= Number(number));
}
