import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { CODE_ALPHABET, codeFromBytes, readCode } from "@/lib/rooms/code";
import { shoot } from "../support/fleets";
import { lowest } from "../support/lowest";
import { battleRoom, TestRoom } from "../support/test-room";
import { MINUTE } from "../support/time";

const names = (testRoom) => testRoom.view().players.map((player) => player?.name ?? null);
const party = (...guests) =>
  guests.reduce((testRoom, guest) => testRoom.send(guest, "join"), new TestRoom({ game: lowest }));

describe("codes", () => {
  test("case, spaces and dashes are ignored", () => {
    expect(["ab-c2 3", " ABC23\n", "a–b—c23"].map(readCode)).toEqual(["ABC23", "ABC23", "ABC23"]);
  });

  test("a wrong length or a confusable character is no code", () => {
    for (const typed of ["", "ABCD", "ABCDEF", "ABCD0", "ABCDI", "ABCDÑ"]) {
      expect(readCode(typed)).toBeNull();
    }
  });

  test("any bytes make a code, and every character is as likely", () => {
    expect(256 % CODE_ALPHABET.length).toBe(0);
    fc.assert(
      fc.property(fc.uint8Array({ minLength: 5 }), (bytes) => {
        expect(readCode(codeFromBytes(bytes))).toBe(codeFromBytes(bytes));
      }),
    );
  });
});

describe("seats", () => {
  test("the creator takes seat 0, and waits with the rules filled in", () => {
    expect(new TestRoom({ rules: { allowAdjacent: true } }).view("ana")).toMatchObject({
      phase: "waiting",
      seat: 0,
      host: 0,
      players: [{ name: "ana", kind: "guest", present: true }, null],
      rules: { allowAdjacent: true, extraTurnOnHit: true, clock: null },
      state: null,
      legal: [],
    });
  });

  test("computers take the last seats, and a newcomer the lowest free one", () => {
    const testRoom = new TestRoom({ game: lowest, computers: ["easy", "max"] });
    testRoom.send("bea", "join").send("cleo", "join").send("bea", "leave").send("dani", "join");
    expect(names(testRoom)).toEqual(["ana", "dani", "cleo", ...Array(7).fill(null), "easy", "max"]);
  });

  test("joining again keeps the seat and changes nothing", () => {
    const testRoom = battleRoom();
    const before = testRoom.view("bea");
    expect(testRoom.send("bea", "join").view("bea")).toEqual(before);
  });

  test("a full room turns a newcomer away, and so does a match in play", () => {
    expect(battleRoom().ask("cleo", { type: "join" })).toBe("room-full");
    expect(party("bea").send("ana", "start").ask("cleo", { type: "join" })).toBe("wrong-phase");
  });

  test("the host can free a seat or give it to a computer, until the start", () => {
    const testRoom = party("bea", "cleo");
    testRoom.send("ana", "seat", { seat: 1, computer: null });
    testRoom.send("ana", "seat", { seat: 2, computer: "hard" });
    expect(names(testRoom).slice(0, 4)).toEqual(["ana", null, "hard", null]);
    testRoom.send("ana", "start");
    expect(testRoom.ask("ana", { type: "seat", seat: 1, computer: null })).toBe("wrong-phase");
  });

  test("nobody else can, nor can the host give away their own or one that is not there", () => {
    const testRoom = party("bea");
    expect(testRoom.ask("bea", { type: "seat", seat: 0, computer: null })).toBe("not-the-host");
    for (const seat of [0, 12]) {
      expect(testRoom.ask("ana", { type: "seat", seat, computer: "easy" })).toBe("invalid-request");
    }
  });

  test("the host is succeeded by whoever has been seated longest, not by seat 0", () => {
    const testRoom = party("bea", "cleo").send("ana", "leave").send("dani", "join");
    expect(testRoom.view("dani")).toMatchObject({ seat: 0, host: 1 });
  });

  test("while the host is away the next player can start, and the host is host again on their return", () => {
    const testRoom = party("bea", "carla").fallSilent("ana");
    expect(testRoom.pass(MINUTE - 1).view().host).toBe(0);
    expect(testRoom.ask("bea", { type: "start" })).toBe("not-the-host");
    expect(testRoom.pass(1).view().host).toBe(1);
    expect(testRoom.send("ana", "join").view().host).toBe(0);
    testRoom.fallSilent("ana").pass(MINUTE).send("bea", "start");
    expect(testRoom.view().phase).not.toBe("waiting");
  });

  test("whoever stands in for the host can free any seat but theirs", () => {
    const testRoom = party("bea", "carla").fallSilent("ana").pass(MINUTE);
    expect(testRoom.view()).toMatchObject({ host: 1, owner: 0 });
    expect(testRoom.ask("bea", { type: "seat", seat: 0, computer: null })).toBe("not-the-host");
    expect(testRoom.ask("bea", { type: "seat", seat: 2, computer: null })).toBeNull();
  });

  test("with everyone away, the room stays its creator's", () => {
    expect(party("bea").fallSilent("bea").fallSilent("ana").pass(MINUTE).view().host).toBe(0);
  });
});

describe("the start", () => {
  test("a match starts when every seat is taken", () => {
    expect(new TestRoom().send("bea", "join").view().phase).toBe("placing");
    expect(new TestRoom({ computers: ["easy"] }).view()).toMatchObject({
      phase: "placing",
      toAct: [0],
    });
  });

  test("without autoStart it waits for the host, who needs enough players", () => {
    const testRoom = new TestRoom({ rules: { autoStart: false } });
    expect(testRoom.ask("ana", { type: "start" })).toBe("not-enough-players");
    expect(testRoom.send("bea", "join").view().phase).toBe("waiting");
    expect(testRoom.refusal("ana", shoot(0, 0))).toBe("wrong-phase");
    expect(testRoom.ask("bea", { type: "start" })).toBe("not-the-host");
    expect(testRoom.send("ana", "start").view().phase).toBe("placing");
    expect(testRoom.ask("ana", { type: "start" })).toBe("wrong-phase");
  });

  test("players close ranks, so that a match has no empty seat between them", () => {
    const testRoom = party("bea", "cleo").send("bea", "leave").send("ana", "start");
    expect(testRoom.view("cleo")).toMatchObject({ seat: 1, toAct: [0, 1] });
  });

  test("leaving after it resigns", () => {
    expect(battleRoom().send("ana", "leave").view()).toMatchObject({
      outcome: { winners: [1], reason: "resign" },
      players: [{ present: false, left: true }, { present: true }],
    });
  });

  test("a computer waits its pause before each move", () => {
    const testRoom = new TestRoom({ computers: ["easy"], rules: { computerPauseMs: 700 } });
    expect(testRoom.pass(699).view().toAct).toEqual([0, 1]);
    expect(testRoom.pass(1).view().toAct).toEqual([0]);
  });
});
