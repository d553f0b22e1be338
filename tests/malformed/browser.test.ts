import { readFileSync } from "node:fs";
import fc from "fast-check";
import { afterEach, expect, test, vi } from "vitest";
import { loadDraft } from "@/components/fleet/placing/useDraft";
import { restoreRoom } from "@/lib/client/localRoom";
import { fleet } from "@/lib/games/fleet";
import { isValidFleet } from "@/lib/games/fleet/placement";
import { y } from "@/lib/games/y";
import { deviceLog } from "../support/device";
import { WEST } from "../support/fleets";
import { mutated, mutation, runs } from "./junk";

afterEach(() => vi.unstubAllGlobals());

const log = deviceLog({ series: 1 });
const stored = (state) => ({ version: 1, state });
const challenge = { purpose: "login", email: "ana@example.com", challengeId: "id", sentAt: 0 };
const VALID = {
  ...JSON.parse(readFileSync("tests/client/stored-v1.json", "utf8")),
  "sobremesa.quiz": stored({ survival: "an-id", precision: null }),
  "sobremesa.challenge": stored({ challenge, step: "code" }),
};

test.each([
  ["sobremesa.settings", async () => (await import("@/store/settings")).useSettings],
  ["sobremesa.rooms", async () => (await import("@/store/localRooms")).useLocalRooms],
  ["sobremesa.quiz", async () => (await import("@/components/versus/soloMatches")).useSoloMatches],
  ["sobremesa.challenge", async () => (await import("@/store/challenge")).useChallenge],
])("%s opens with any field changed, and keeps its shape", async (key, load) => {
  const store = await load();
  const fields = Object.keys(store.getInitialState()).sort();
  await fc.assert(
    fc.asyncProperty(mutation, async (change) => {
      vi.stubGlobal("localStorage", { getItem: () => mutated(VALID[key], change), setItem() {} });
      await store.persist.rehydrate();
      expect(store.persist.hasHydrated()).toBe(true);
      expect(Object.keys(store.getState()).sort()).toEqual(fields);
    }),
    runs(100),
  );
});

test("a stored game with any field changed opens as far as it is sound", () => {
  fc.assert(
    fc.property(mutation, (change) => {
      const local = restoreRoom(y, JSON.parse(mutated(log, change)));
      if (local) expect(restoreRoom(y, local.log).room.version).toBe(local.log.length);
    }),
    runs(200),
  );
});

test("a stored fleet with any field changed is dropped, or is a legal one", () => {
  const rules = fleet.rules.parse({});
  fc.assert(
    fc.property(mutation, (change) => {
      vi.stubGlobal("sessionStorage", { getItem: () => mutated(WEST, change) });
      expect(isValidFleet(loadDraft("match", rules) ?? WEST, rules)).toBe(true);
    }),
    runs(100),
  );
});
