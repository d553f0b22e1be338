import { afterEach, expect, test, vi } from "vitest";
import { freshFleet, loadDraft, saveDraft } from "@/components/fleet/placing/useDraft";
import { chosenRules } from "@/components/fleet/rules";
import { isValidFleet, SHIP_IDS } from "@/lib/games/fleet/placement";
import { across, APART, TOUCHING } from "./fleets";

const SIDE_BY_SIDE = SHIP_IDS.map((shipId, row) => across(shipId, row, 0));

function workingStorage() {
  const items = new Map<string, string>();
  vi.stubGlobal("sessionStorage", {
    getItem: (key: string) => items.get(key) ?? null,
    setItem: (key: string, value: string) => items.set(key, value),
  });
  return items;
}

afterEach(() => vi.unstubAllGlobals());

test("a draft comes back in its own match, and in no other", () => {
  workingStorage();
  saveDraft("first", SIDE_BY_SIDE);
  expect(loadDraft("first", TOUCHING)).toEqual(SIDE_BY_SIDE);
  expect(loadDraft("rematch", TOUCHING)).toBeNull();
});

test("a draft that breaks the rules in force is dropped", () => {
  workingStorage();
  saveDraft("first", SIDE_BY_SIDE);
  expect(loadDraft("first", APART)).toBeNull();
});

test.each(["{", "null", "[]", '[{"shipId":"raft"}]'])("a draft stored as %s is dropped", (text) => {
  const items = workingStorage();
  saveDraft("first", SIDE_BY_SIDE);
  for (const key of items.keys()) items.set(key, text);
  expect(loadDraft("first", TOUCHING)).toBeNull();
});

test("placing goes on where storage is forbidden", () => {
  const refuse = () => {
    throw new DOMException("Forbidden", "SecurityError");
  };
  vi.stubGlobal("sessionStorage", { getItem: refuse, setItem: refuse });
  expect(() => saveDraft("first", SIDE_BY_SIDE)).not.toThrow();
  expect(loadDraft("first", TOUCHING)).toBeNull();
});

test("a fresh fleet keeps to the rules", () => {
  expect(isValidFleet(freshFleet(APART), APART)).toBe(true);
});

test("stored rules that are missing or wrong take their defaults", () => {
  expect(chosenRules({ allowAdjacent: true })).toEqual(TOUCHING);
  expect(chosenRules({ allowAdjacent: "yes" })).toEqual(APART);
});
