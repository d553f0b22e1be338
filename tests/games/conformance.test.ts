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
      const table = new TestRoom({
        game,
        rules: { ...rules, ...variant, autoStart: false },
        computers,
        series,
      });
      for (let seat = 1; seat < count - computers.length; seat++) table.send(nameOf(seat), "join");
      table.send("ana", "start");
      for (let moves = 0; table.view().outcome === null; moves++) {
        expect(moves).toBeLessThan(MAX_MOVES);
        freeze(table.room.match.state);
        eachMove(table, random);
        const { toAct, outcome, players } = table.pass(Math.floor(random() * 2000)).view();
        // Nobody acts at a reveal, and a simulated opponent takes its own time.
        const people = toAct.filter((seat) => players[seat].kind !== "computer");
        if (outcome || people.length === 0) continue;
        const mover = nameOf(pick(people, random));
        table.play(mover, pick(table.view(mover).legal, random));
      }
      atEnd(table);
    });
    fc.assert(property, { numRuns });
  }

  const seatsOf = (table) => table.room.match.players.map((_, seat) => seat);

  test("its rules all have defaults", () => {
    expect(game.rules.safeParse({}).success).toBe(true);
  });

  test("it ends, and its log replays to the same room and the same record", () => {
    playMatches({
      atEnd(table) {
        const stored = JSON.parse(JSON.stringify(table.log)).map((each) => roomEvent.parse(each));
        expect(foldLog([game], stored)).toEqual(table.room);
        expect(matchEndedBy([game], stored).outcome).toEqual(table.view().outcome);
        expect(table.view("ana")).toMatchObject({ phase: "finished", toAct: [], legal: [] });
      },
    });
  });

  test("its replay runs from its start to what a spectator saw at its end", () => {
    playMatches({
      numRuns: 2,
      atEnd(table) {
        const [started, ...rest] = matchEndedBy([game], table.log).log;
        const frames = framesOf(game, started, rest, { locale: "en", nameOf: () => "" });
        const { state, outcome } = table.view();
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
      eachMove(table) {
        for (const seat of seatsOf(table)) {
          const { legal, toAct } = roomView.parse(table.view(nameOf(seat)));
          const move = (action) => ({ seat, action: game.action.parse(action), at: table.now });
          expect(legal.length > 0).toBe(toAct.includes(seat));
          expect(
            legal.filter((each) => !game.apply(table.room.match.state, move(each)).ok),
          ).toEqual([]);
        }
      },
    });
  });

  test("any other action is accepted, or refused with a reason and no change", () => {
    const reasons = new Set();
    playMatches({
      eachMove(table, random) {
        const { room } = table;
        const reason = table.refusal(
          nameOf(pick(seatsOf(table), random)),
          specimen.anyAction(random, room),
        );
        expect(table.room === room).toBe(reason !== null);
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
      eachMove(table, random) {
        if (random() < 0.7) return;
        const seat = pick([...seatsOf(table), null], random);
        const viewer = seat === null ? null : nameOf(seat);
        const log = specimen.twin?.(table.log, seat, random, table.room) ?? table.log;
        const twin = foldLog([game], log);
        const reseeded = { ...twin, match: { ...twin.match, seed: numberedSeed(1) } };
        expect(wireView(reseeded, viewer, table.now)).toEqual(table.view(viewer));
        if (!isDeepStrictEqual(log, table.log)) differed++;
      },
    });
    // A game that has no twins claims to have no secrets, so all must see the same.
    if (specimen.twin) expect(differed).toBeGreaterThan(10);
    else
      playMatches({
        eachMove: (table) => expect(table.view("ana").state).toEqual(table.view().state),
      });
  });

  // What follows needs a rival.
  if (isSolo) return;

  test("a seat that resigns does not beat a rival", () => {
    playMatches({
      eachMove(table, random) {
        if (random() < 0.2 && table.view("ana").seat === 0) table.play("ana", { type: "resign" });
      },
      atEnd(table) {
        const resigned = table.log.some((event) => event.type === "forfeited");
        const { beatsRival = ({ outcome }) => outcome.winners.includes(0) } = specimen;
        expect(resigned && beatsRival(table.view())).toBe(false);
      },
    });
  });

  test.each(LEVELS)("the %s computer plays it to the end", (level) => {
    playMatches({
      numRuns: 2,
      computers: [level],
      atEnd(table) {
        const seat = table.room.match.players.length - 1;
        expect(table.log).toContainEqual(expect.objectContaining({ type: "acted", seat }));
      },
    });
  });
});
