import { afterEach, expect, test, vi } from "vitest";
import { noteRounds, useSoloMatches } from "@/components/versus/soloMatches";
import { keepAttempt, usePuzzles } from "@/components/y/puzzle/usePuzzles";
import { winsTheDay } from "@/lib/games/versus/daily-goal";
import { dateOf } from "@/lib/i18n/daily";

afterEach(() => vi.unstubAllGlobals());

async function opened(store, state) {
  vi.stubGlobal("localStorage", {
    getItem: () => JSON.stringify({ version: 1, state }),
    setItem() {},
  });
  await store.persist.rehydrate();
}

test("solved days are kept for good, and attempts for two days", async () => {
  await opened(usePuzzles, { solved: ["2030-01-01", 7, "soon", "2030-13-45"], attempts: [] });
  keepAttempt("2030-01-02", { moves: [1] }, true);
  keepAttempt("2030-01-03", { moves: [2] }, false);
  keepAttempt("2030-01-04", { moves: [] }, false);
  keepAttempt("2030-01-04", { moves: [3] }, true);
  expect(usePuzzles.getState()).toEqual({
    solved: ["2030-01-01", "2030-01-02", "2030-01-04"],
    attempts: { "2030-01-03": { moves: [2] }, "2030-01-04": { moves: [3] } },
  });
});

test("the server's days join the device's, in a store from before the daily round", async () => {
  await opened(useSoloMatches, { survival: "an-id", precision: null });
  noteRounds({ days: ["2030-01-03"], ended: "2030-01-03" });
  noteRounds({ days: ["2030-01-01", "2030-01-03"], begun: "2030-01-04" });
  expect(useSoloMatches.getState()).toEqual({
    survival: "an-id",
    precision: null,
    packs: {},
    daily: { days: ["2030-01-01", "2030-01-03"], begun: "2030-01-04", ended: "2030-01-03" },
  });
});

test.each([
  [6, 10, true],
  [5, 10, false],
  [9, 9, false],
])("%i right in %i answered wins the day: %s", (right, answered, wins) => {
  const rounds = Array.from({ length: answered }, (_, at) => ({
    marks: [{ correct: at < right }],
  }));
  expect(winsTheDay(rounds)).toBe(wins);
});

test("the screen names the day as UTC does", () => {
  expect(dateOf("2030-01-31", "es", "long")).toBe("jueves, 31 de enero");
});
