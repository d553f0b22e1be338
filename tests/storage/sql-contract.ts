import { expect, test } from "vitest";
import { ROOM_KEPT_MS } from "@/lib/server/storage/contract";
import { MINUTE, NOON } from "../support/time";

/** The sweep of an SQL store, which deletes what Redis would expire by itself. */
export function sqlContract(storage) {
  test("a count starts again after its window", async () => {
    const count = (now) => storage().live.count("window", MINUTE, now);
    await count(NOON);
    expect(await count(NOON + MINUTE - 1)).toEqual({ count: 2, resetsAt: NOON + MINUTE });
    expect(await count(NOON + MINUTE)).toEqual({ count: 1, resetsAt: NOON + 2 * MINUTE });
  });

  test("a sweep deletes rooms long closed, but none that is newer, pending or due", async () => {
    const { live } = storage();
    const event = (at) => ({ type: "expired", id: String(at), at });
    const codes = ["OLD", "LATER", "PENDING", "DUE"];
    for (const code of codes) {
      await live.rooms.open(code, event(0));
      await live.rooms.addMember(code, "sweep", { name: "Ana", seenAt: 0 });
    }
    await live.rooms.append("LATER", 2, [event(1)], false);
    await live.rooms.append("PENDING", 2, [event(0)], true);
    const entry = { code: "DUE", number: 1, at: 0 };
    await live.due.put(entry);
    await live.sweep(ROOM_KEPT_MS);
    const logs = await Promise.all(codes.map((code) => live.rooms.read(code, 1)));
    expect(logs.map((log) => log.length)).toEqual([0, 2, 2, 1]);
    expect((await live.rooms.roomsOf("sweep")).sort()).toEqual(["DUE", "LATER", "PENDING"]);
    await live.due.remove(entry);
    await live.rooms.settle({ code: "PENDING", number: 2 });
  });
}
