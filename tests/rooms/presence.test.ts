import { expect, test } from "vitest";
import { shoot } from "../support/fleets";
import { battleRoom } from "../support/test-room";
import { MINUTE, NOON } from "../support/time";

const CLAIM = { type: "claim" };

test("a rival shows as away after 60 seconds with no request", () => {
  const testRoom = battleRoom().fallSilent("bea");
  expect(testRoom.pass(MINUTE - 1).view().players[1].present).toBe(true);
  expect(testRoom.pass(1).view().players[1].present).toBe(false);
  expect(testRoom.send("bea", "join").view().players[1].present).toBe(true);
});

test("the win can be claimed after 5 minutes away on their own turn", () => {
  const testRoom = battleRoom()
    .fallSilent("ana")
    .pass(5 * MINUTE - 1);
  expect(testRoom.view("bea").claimableAt).toBe(NOON + 5 * MINUTE);
  expect(testRoom.refusal("bea", CLAIM)).toBe("nothing-to-claim");
  expect(testRoom.pass(1).play("bea", CLAIM).view().outcome).toEqual({
    winners: [1],
    reason: "away",
  });
});

test("time away on the other's turn does not count", () => {
  const testRoom = battleRoom()
    .fallSilent("bea")
    .pass(20 * MINUTE);
  expect(testRoom.refusal("ana", CLAIM)).toBe("nothing-to-claim");
  expect(testRoom.play("ana", shoot(0, 0)).view("ana").claimableAt).toBe(NOON + 25 * MINUTE);
});

test("a rival who thinks long but is there cannot be claimed against", () => {
  expect(
    battleRoom()
      .pass(20 * MINUTE)
      .refusal("bea", CLAIM),
  ).toBe("nothing-to-claim");
});

test("coming back withdraws the claim", () => {
  const testRoom = battleRoom()
    .fallSilent("ana")
    .pass(20 * MINUTE)
    .send("ana", "join");
  expect(testRoom.view("bea").claimableAt).toBeNull();
  expect(testRoom.refusal("bea", CLAIM)).toBe("nothing-to-claim");
});
