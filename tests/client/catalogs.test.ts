import { expect, test } from "vitest";
import { coverOf } from "@/components/catalog/covers";
import { gameBox } from "@/components/catalog/games";
import { LISTINGS, REVIEWED, ROOM_LISTINGS } from "@/components/catalog/listings";
import { replayBox } from "@/components/catalog/replays";
import { reviewLoader } from "@/components/catalog/reviews";
import { screenLoader } from "@/components/catalog/screens";
import { deviceScreen } from "@/components/catalog/deviceScreens";
import { catalog } from "@/lib/games/catalog";

const idsOf = (games) => games.map(({ id }) => id).sort();

test("every game for several players is listed", () => {
  expect(idsOf(ROOM_LISTINGS)).toEqual(idsOf(catalog.filter(({ seats }) => seats.max > 1)));
});

test.each([
  ["a box", ROOM_LISTINGS, gameBox],
  ["a screen", ROOM_LISTINGS, screenLoader],
  ["a replay", catalog, replayBox],
  ["a table on the device", LISTINGS, deviceScreen],
  ["a cover", LISTINGS, coverOf],
  ["a review", REVIEWED, reviewLoader],
])("each game that needs %s has one, and an unknown game has none", (_, games, find) => {
  for (const id of idsOf(games)) expect(find(id), id).toBeDefined();
  for (const id of ["chess", "constructor"]) expect(() => find(id)).toThrow("has no game called");
});
