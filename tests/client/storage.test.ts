import { readFileSync } from "node:fs";
import fc from "fast-check";
import { afterEach, expect, test, vi } from "vitest";
import { chosenAppearance } from "@/lib/client/appearance";
import { restoreRoom } from "@/lib/client/localRoom";
import { fleet } from "@/lib/games/fleet";

const DEFAULTS = { name: "", sound: true, reactions: true, pace: "normal", games: {} };

afterEach(() => vi.unstubAllGlobals());

function storageWith(items = {}) {
  return { getItem: (key) => items[key] ?? null, setItem: (key, text) => (items[key] = text) };
}

function refuse() {
  throw new DOMException("Refused");
}

/** The stores as a newly opened tab has them. */
async function openTab(storage) {
  vi.stubGlobal("localStorage", storage);
  vi.resetModules();
  return {
    ...(await import("@/store/settings")),
    ...(await import("@/store/localRooms")),
    ...(await import("@/store/deviceStore")),
  };
}

test("what version 1 stored still opens", async () => {
  const recorded = JSON.parse(readFileSync(new URL("stored-v1.json", import.meta.url), "utf8"));
  const items = Object.entries(recorded).map(([key, value]) => [key, JSON.stringify(value)]);
  const tab = await openTab(storageWith(Object.fromEntries(items)));
  expect(tab.useSettings.getState()).toEqual({
    name: "Ana",
    sound: false,
    reactions: true,
    pace: "calm",
    games: { fleet: { level: "hard", rules: { allowAdjacent: true } } },
  });
  const { log, stage } = tab.latestRoom("fleet");
  expect([stage, restoreRoom(fleet, log).room.version]).toEqual(["playing", 6]);
});

test("settings and games outlive the tab, under a version", async () => {
  const storage = storageWith();
  const first = await openTab(storage);
  first.changeGameSettings("fleet", { level: "max" });
  first.changeSettings({ reactions: false });
  first.saveRoom("fleet", ["event"], "playing");
  const second = await openTab(storage);
  expect(second.useSettings.getState().reactions).toBe(false);
  expect(second.useSettings.getState().games.fleet.level).toBe("max");
  expect(second.latestRoom("fleet").log).toEqual(["event"]);
  for (const key of ["sobremesa.settings", "sobremesa.rooms"]) {
    expect(JSON.parse(storage.getItem(key)).version).toBe(1);
  }
});

test("one wrong setting does not lose the others, even from another version", async () => {
  const state = { name: "Ana", pace: "ludicrous", games: { fleet: { level: 9, rules: [] } } };
  const tab = await openTab(
    storageWith({ "sobremesa.settings": JSON.stringify({ version: 7, state }) }),
  );
  expect(tab.useSettings.getState()).toEqual({
    ...DEFAULTS,
    name: "Ana",
    games: { fleet: { level: "easy", rules: {} } },
  });
});

test("whatever is stored, the stores open and can be written", async () => {
  const shaped = fc.record({ rooms: fc.record({ fleet: fc.jsonValue() }), games: fc.jsonValue() });
  const wrapped = fc.record({ version: fc.nat(2), state: fc.oneof(fc.jsonValue(), shaped) });
  const junk = fc.oneof(
    fc.string(),
    fc.json(),
    wrapped.map((value) => JSON.stringify(value)),
  );
  await fc.assert(
    fc.asyncProperty(junk, async (text) => {
      const tab = await openTab(
        storageWith({ "sobremesa.settings": text, "sobremesa.rooms": text }),
      );
      expect(tab.gameSettings(tab.useSettings.getState(), "fleet").level).toBe("easy");
      tab.saveRoom("fleet", ["event"], "playing");
      expect(tab.latestRoom("fleet").log).toEqual(["event"]);
    }),
    { numRuns: 60 },
  );
});

test.each([1e308, -5, 0.5])("a revision damaged to %d cannot undo a move", async (revision) => {
  const state = { rooms: { fleet: { revision, log: ["old"] } } };
  const items = { "sobremesa.rooms": JSON.stringify({ version: 1, state }) };
  const tab = await openTab(storageWith(items));
  tab.saveRoom("fleet", ["new"], "playing");
  expect(tab.latestRoom("fleet")).toMatchObject({ log: ["new"], revision: 1 });
});

test("with storage blocked everything lasts for the tab, and that is known", async () => {
  const tab = await openTab({ getItem: refuse, setItem: refuse });
  expect(tab.useSettings.getState()).toEqual(DEFAULTS);
  tab.saveRoom("fleet", ["event"], "playing");
  expect(tab.latestRoom("fleet").log).toEqual(["event"]);
  expect(tab.useUnsaved.getState()).toBe(true);
});

test("when storage fills up, the older copy in it does not undo a move", async () => {
  const storage = storageWith();
  const { setItem } = storage;
  const tab = await openTab(storage);
  tab.saveRoom("fleet", [1], "playing");
  storage.setItem = refuse;
  tab.saveRoom("fleet", [1, 2], "playing");
  expect(tab.latestRoom("fleet").log).toEqual([1, 2]);

  storage.setItem = setItem;
  tab.saveRoom("fleet", [1, 2, 3], "playing");
  expect(tab.useUnsaved.getState()).toBe(false);
});

test("a tab sees another tab's move before it makes its own", async () => {
  const storage = storageWith();
  const [left, right] = [await openTab(storage), await openTab(storage)];
  left.saveRoom("fleet", [1], "playing");
  right.saveRoom("fleet", [1, 2], "playing");
  expect(left.latestRoom("fleet").log).toEqual([1, 2]);
});

test("only a finished game is cleared for a new one", async () => {
  const tab = await openTab(storageWith());
  for (const [stage, left] of [
    ["playing", [1]],
    ["finished", []],
  ]) {
    tab.saveRoom("fleet", [1], stage);
    tab.clearFinishedRoom("fleet");
    expect(tab.latestRoom("fleet").log).toEqual(left);
  }
});

test("a cookie with an unknown language or theme is no choice", () => {
  expect(chosenAppearance("xlocale=es; theme=neon")).toEqual({});
  expect(chosenAppearance("a=b; locale=es; theme=dark")).toEqual({ locale: "es", theme: "dark" });
});
