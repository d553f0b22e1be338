import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { catalog } from "@/lib/server/games/catalog";
import { roomEvent } from "@/lib/rooms/events";
import { foldLog } from "@/lib/rooms/fold";
import { wireView } from "../support/test-room";

// Logs as they were stored. Add new ones, and never edit these: users have their like.
const FOLDER = "tests/rooms/logs";
const recordings = readdirSync(FOLDER).map((file) => ({
  file,
  ...JSON.parse(readFileSync(`${FOLDER}/${file}`, "utf8")),
}));

test("every game has a recorded log", () => {
  const games = new Set(recordings.map(({ log }) => log[0].game));
  expect(games).toEqual(new Set(catalog.map(({ id }) => id)));
});

test.each(recordings)("$file replays as it was played", ({ log, seenByHost }) => {
  const events = log.map((event) => roomEvent.parse(event));
  const replayed = seenByHost.map(({ version }) => {
    const room = foldLog(catalog, events.slice(0, version));
    return { version: room.version, view: wireView(room, log[0].host.id, room.at) };
  });
  expect(replayed.at(-1).version).toBe(log.length);
  expect(replayed).toMatchObject(seenByHost);
});
