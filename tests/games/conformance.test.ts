import { isDeepStrictEqual } from "node:util";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { LEVELS } from "@/lib/games/game";
import { numberedSeed, pick, seededRandom } from "@/lib/games/random";
import { roomEvent } from "@/lib/rooms/events";
import { foldLog } from "@/lib/rooms/fold";
import { framesOf, matchEndedBy } from "@/lib/rooms/record";
import { roomView } from "@/lib/rooms/view";
import { testCatalog } from "../support/catalog";
import { TestRoom, wireView } from "../support/test-room";
import { SPECIMENS } from "./specimens";

const MAX_MOVES = 1000;
const nameOf = (seat) => (seat === 0 ? "ana" : `guest-${seat}`);

function freeze(value) {
  if (typeof value !== "object" || value === null || Object.isFrozen(value)) return;
  Object.values(Object.freeze(value)).forEach(freeze);
}

const SUBJECTS = testCatalog.flatMap((game) => [
  { name: game.id, game, variant: {} },
  ...Object.entries(SPECIMENS[game.id].variants ?? {}).map(([name, variant]) => ({
    name: `${game.id}, ${name}`,
    game,
    variant,
  })),
]);

describe.each(SUBJECTS)("$name", ({ game, variant }) => {
  const specimen = SPECIMENS[game.id];
  const isSolo = game.seats.max === 1;

  /** Plays matches at random from `legal`, with a check before each move and one at the end. */
  function playMatches({ eachMove = () => {}, atEnd = () => {}, computers = [], numRuns = 8 }) {
    const seats = fc.integer(game.seats);
    const property = fc.property(specimen.rules, seats, fc.nat(9999), (rules, count, series) => {
      const random = seededRandom(numberedSeed(series));
      const testRoom = new TestRoom({
        game,
        rules: { ...rules, ...variant, autoStart: false },
        computers,
        series,
      });
      for (let seat = 1; seat < count - computers.length; seat++)
        testRoom.send(nameOf(seat), "join");
      testRoom.send("ana", "start");
      for (let moves = 0; testRoom.view().outcome === null; moves++) {
        expect(moves).toBeLessThan(MAX_MOVES);
        freeze(testRoom.room.match.state);
        eachMove(testRoom, random);
        const { toAct, outcome, players } = testRoom.pass(Math.floor(random() * 2000)).view();
        // Nobody acts at a reveal, and a simulated opponent takes its own time.
        const people = toAct.filter((seat) => players[seat].kind !== "computer");
        if (outcome || people.length === 0) continue;
        const mover = nameOf(pick(people, random));
        testRoom.play(mover, pick(testRoom.view(mover).legal, random));
      }
      atEnd(testRoom);
    });
    fc.assert(property, { numRuns });
  }

  const seatsOf = (testRoom) => testRoom.room.match.players.map((_, seat) => seat);

  test("its rules all have defaults", () => {
    expect(game.rules.safeParse({}).success).toBe(true);
  });

  test("it ends, and its log replays to the same room and the same record", () => {
    playMatches({
      atEnd(testRoom) {
        const stored = JSON.parse(JSON.stringify(testRoom.log)).map((each) =>
          roomEvent.parse(each),
        );
        expect(foldLog([game], stored)).toEqual(testRoom.room);
        expect(matchEndedBy([game], stored).outcome).toEqual(testRoom.view().outcome);
        expect(testRoom.view("ana")).toMatchObject({ phase: "finished", toAct: [], legal: [] });
      },
    });
  });

  test("its replay runs from its start to what a spectator saw at its end", () => {
    playMatches({
      numRuns: 2,
      atEnd(testRoom) {
        const [started, ...rest] = matchEndedBy([game], testRoom.log).log;
        const frames = [...framesOf(game, started, rest, { locale: "en", nameOf: () => "" })];
        const { state, outcome } = testRoom.view();
        expect(roomView.array().parse(frames).at(-1)).toMatchObject({ state, outcome });
        expect(frames.length).toBeGreaterThan(
          rest.filter(({ type }) => type === "acted").length / 2,
        );
      },
    });
  });

  test("a seat has legal actions just when it is to act, and each is accepted", () => {
    playMatches({
      numRuns: 4,
      eachMove(testRoom) {
        for (const seat of seatsOf(testRoom)) {
          const { legal, toAct } = roomView.parse(testRoom.view(nameOf(seat)));
          const move = (action) => ({ seat, action: game.action.parse(action), at: testRoom.now });
          expect(legal.length > 0).toBe(toAct.includes(seat));
          expect(
            legal.filter((each) => !game.apply(testRoom.room.match.state, move(each)).ok),
          ).toEqual([]);
        }
      },
    });
  });

  test("any other action is accepted, or refused with a reason and no change", () => {
    const reasons = new Set();
    playMatches({
      eachMove(testRoom, random) {
        const { room } = testRoom;
        const reason = testRoom.refusal(
          nameOf(pick(seatsOf(testRoom), random)),
          specimen.anyAction(random, room),
        );
        expect(testRoom.room === room).toBe(reason !== null);
        reasons.add(reason);
      },
    });
    expect([...reasons]).toEqual(
      expect.arrayContaining([null, isSolo ? "invalid-request" : "not-your-turn"]),
    );
  });

  test("what a seat or a spectator may not know leaves no trace in its view", () => {
    let differed = 0;
    playMatches({
      numRuns: isSolo ? 24 : 8,
      eachMove(testRoom, random) {
        if (random() < 0.7) return;
        const seat = pick([...seatsOf(testRoom), null], random);
        const viewer = seat === null ? null : nameOf(seat);
        const log = specimen.twin?.(testRoom.log, seat, random, testRoom.room) ?? testRoom.log;
        const twin = foldLog([game], log);
        const reseeded = { ...twin, match: { ...twin.match, seed: numberedSeed(1) } };
        expect(wireView(reseeded, viewer, testRoom.now)).toEqual(testRoom.view(viewer));
        if (!isDeepStrictEqual(log, testRoom.log)) differed++;
      },
    });
    // A game that has no twins claims to have no secrets, so all must see the same.
    if (specimen.twin) expect(differed).toBeGreaterThan(10);
    else
      playMatches({
        eachMove: (testRoom) => expect(testRoom.view("ana").state).toEqual(testRoom.view().state),
      });
  });

  // What follows needs a rival.
  if (isSolo) return;

  test("a seat that resigns does not beat a rival", () => {
    playMatches({
      eachMove(testRoom, random) {
        if (random() < 0.2 && testRoom.view("ana").seat === 0)
          testRoom.play("ana", { type: "resign" });
      },
      atEnd(testRoom) {
        const resigned = testRoom.log.some((event) => event.type === "forfeited");
        const { beatsRival = ({ outcome }) => outcome.winners.includes(0) } = specimen;
        expect(resigned && beatsRival(testRoom.view())).toBe(false);
      },
    });
  });

  test.each(LEVELS)("the %s computer plays it to the end", (level) => {
    playMatches({
      numRuns: 2,
      computers: [level],
      atEnd(testRoom) {
        const seat = testRoom.room.match.players.length - 1;
        expect(testRoom.log).toContainEqual(expect.objectContaining({ type: "acted", seat }));
      },
    });
  });
});
