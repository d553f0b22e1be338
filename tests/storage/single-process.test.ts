import { expect, test } from "vitest";
import { storageFailure } from "@/lib/server/storage/failure";
import { sqlLiveStore } from "@/lib/server/storage/sql/live";
import { singleProcessStore } from "@/lib/server/storage/sql/single-process";
import { embeddedStorage } from "../support/storage";
import { NOON } from "../support/time";

const storage = embeddedStorage();
const event = (id) => ({ type: "expired", id, at: NOON });

/** A room of two events, in a store whose queries are counted, and can lose their replies. */
async function watched(code) {
  const { database } = storage();
  const wire = { queries: 0, loses: false };
  const counting = {
    ...database,
    async query(run) {
      wire.queries++;
      const value = await database.query(run);
      if (wire.loses) throw storageFailure("It", "no reply");
      return value;
    },
  };
  const { rooms } = singleProcessStore(sqlLiveStore(counting), counting);
  await rooms.open(code, event("first"));
  await rooms.append(code, 2, [event("second")], false);
  wire.queries = 0;
  return { rooms, wire, plain: sqlLiveStore(database).rooms };
}

test("the end of a log costs no query, until a write's fate is unknown", async () => {
  const { rooms, wire } = await watched("TAILS");
  expect([await rooms.read("TAILS", 2), wire.queries]).toEqual([[event("second")], 0]);
  wire.loses = true;
  await expect(rooms.append("TAILS", 3, [event("third")], false)).rejects.toThrow();
  wire.loses = false;
  expect(await rooms.read("TAILS", 2)).toEqual([event("second"), event("third")]);
});

test("nor does a room that has only been opened", async () => {
  const { rooms, wire } = await watched("OLDER");
  await rooms.open("FRESH", event("first"));
  expect(await rooms.open("FRESH", event("rival"))).toBe(false);
  expect([await rooms.read("FRESH", 1), wire.queries]).toEqual([[event("first")], 2]);
});

test("sightings within a second share a query, and a new name never waits", async () => {
  const { rooms, wire, plain } = await watched("SEENS");
  const stored = async (store) => Object.fromEntries(await store.members("SEENS", ["a", "b"]));
  for (const name of ["a", "b"]) await rooms.addMember("SEENS", name, { name, seenAt: NOON });
  wire.queries = 0;
  for (let ms = 1; ms <= 100; ms++)
    await rooms.touch("SEENS", "a", { name: "a", seenAt: NOON + ms });
  await rooms.touch("SEENS", "b", { name: "Bea", seenAt: NOON + 100 });

  expect(wire.queries).toBe(2);
  expect(await stored(plain)).toMatchObject({ a: { seenAt: NOON + 1 }, b: { name: "Bea" } });
  expect((await stored(rooms)).a).toEqual({ name: "a", seenAt: NOON + 100 });
});
