import { expect, test } from "vitest";
import { findMatch } from "@/components/review/Review";
import { accept, refuse } from "@/lib/games/result";

const over = { game: "y", matchId: "m1", seat: 1, outcome: { winners: [0] } };
const playing = { ...over, outcome: null };
const inRoom = (view) => accept({ view });
const record = accept({ seat: 0, frames: [playing, over] });
const noDatabase = refuse("accounts-unavailable");

test.each([
  [
    "a finished room needs no record",
    "m1",
    inRoom(over),
    noDatabase,
    accept({ view: over, seat: 1 }),
  ],
  ["a match in play is refused", "m1", inRoom(playing), record, refuse("in-play")],
  ["so is a room's, unnamed", null, inRoom(playing), record, refuse("in-play")],
  [
    "a rematch leaves the last to its record",
    "m1",
    inRoom({ ...playing, matchId: "m2" }),
    record,
    accept({ view: over, seat: 0 }),
  ],
  [
    "so does a closed room",
    "m1",
    refuse("room-not-found"),
    record,
    accept({ view: over, seat: 0 }),
  ],
  [
    "a lobby has no match",
    null,
    inRoom({ ...playing, matchId: null }),
    record,
    refuse("match-not-found"),
  ],
  [
    "another game's match is not found",
    "m1",
    inRoom({ ...over, game: "fleet" }),
    record,
    refuse("match-not-found"),
  ],
  ["a failure is told as it is", "m1", refuse("offline"), refuse("offline"), refuse("offline")],
])("%s", async (_, matchId, room, replay, found) => {
  const server = { get: async (path) => (path.startsWith("/api/room/") ? room : replay) };
  expect(await findMatch(server, "y", matchId, "ABCDE")).toEqual(found);
});
