import { expect, test } from "vitest";
import { GET as offlinePages } from "@/app/offline/pages.json/route";
import { deviceScreen } from "@/components/catalog/deviceScreens";
import { CATALOG, gameInfo, GAMES } from "@/components/catalog/games";
import { PACK_GROUPS } from "@/components/catalog/packs";
import { gameParts } from "@/components/catalog/parts";
import { loadReplayer } from "@/components/catalog/replays";
import { reviewLoader } from "@/components/catalog/reviews";
import { screenLoader } from "@/components/catalog/screens";
import { deviceSplash } from "@/components/pages/splashes";
import { catalog } from "@/lib/server/games/catalog";

const idsOf = (games) => games.map(({ id }) => id).sort();
const having = (field) => GAMES.filter((game) => game[field]);
const IN_ROOMS = GAMES.filter(({ players }) => players !== "one");

test("the browser lists every game of the server's, for as many players as its rules seat", () => {
  expect(idsOf(GAMES)).toEqual(idsOf(catalog));
  expect(idsOf(IN_ROOMS)).toEqual(idsOf(catalog.filter(({ seats }) => seats.max > 1)));
  expect(idsOf(GAMES.filter(({ players }) => players === "two"))).toEqual(
    idsOf(catalog.filter(({ seats }) => seats.max === 2)),
  );
});

test.each([
  ["an entry", GAMES, gameInfo],
  ["a screen", IN_ROOMS, async (id) => (await screenLoader(id)()).default],
  ["a replay", GAMES, async (id) => (await loadReplayer(id)).Screen],
  ["a screen on the device", having("onDevice"), (id) => deviceScreen(id).DeviceScreen],
  ["a splash", having("onDevice"), deviceSplash],
  ["a review", having("review"), async (id) => (await reviewLoader(id)()).default],
])(
  "each game that needs %s has one, and an unknown game has none",
  { timeout: 60_000 },
  async (_, games, find) => {
    for (const id of idsOf(games)) expect(await find(id), id).toBeDefined();
    for (const id of ["chess", "constructor"])
      await expect(async () => find(id)).rejects.toThrow("has no game called");
  },
);

test("an entry offers a tutorial, a review or packs only with the parts that they need", () => {
  const withPart = (part) => idsOf(GAMES.filter(({ id }) => gameParts(id)[part]));
  expect(idsOf(having("tutorial"))).toEqual(withPart("Tutorial"));
  expect(idsOf(having("review").filter(({ onDevice }) => onDevice))).toEqual(withPart("loadGame"));
  expect(idsOf(CATALOG.filter(({ packs }) => packs))).toEqual(idsOf(PACK_GROUPS));
});

test.each([
  ["lazyParts", "parts", import.meta.glob("@/components/*/lazyParts.*")],
  ["homeCard", "homeCard", import.meta.glob("@/components/*/homeCard.*")],
  ["profileCard", "profileCard", import.meta.glob("@/components/*/profileCard.*")],
  ["replay", "replay", import.meta.glob("@/components/*/replay.{ts,tsx}")],
  ["prerendered", "prerendered", import.meta.glob("@/components/*/prerendered.*")],
  ["art/GameArt", "GameArt", import.meta.glob("@/components/*/art/GameArt.*")],
  ["Screen", "default", import.meta.glob("@/components/*/Screen.*")],
])("each %s file is in a listed game's folder, and exports %s", async (_, name, files) => {
  expect(Object.keys(files)).not.toEqual([]);
  for (const [path, load] of Object.entries(files)) {
    expect(idsOf(CATALOG), path).toContain(/components\/([^/]+)/.exec(path)[1]);
    expect(await load(), path).toHaveProperty(name);
  }
});

test("the service worker keeps the games' pages that need no server, and no others", async () => {
  const pages = await offlinePages().json();
  const offline = ["/solo/fleet", "/review/fleet", "/solo/y", "/pass/y", "/learn/y", "/review/y"];
  expect(pages).toEqual(expect.arrayContaining(["/", "/analysis/y", "/daily/y", ...offline]));
  for (const page of ["/pass/fleet", "/learn/fleet", "/solo/arena", "/versus"])
    expect(pages).not.toContain(page);
});
