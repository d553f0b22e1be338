import fc from "fast-check";
import { expect, test } from "vitest";
import { arenaSteps, laneShownBy } from "@/components/arena/replay";
import { stopped } from "@/components/replay/Replay";
import { quizSteps } from "@/components/versus/replay";
import { shownRules } from "@/components/versus/room/useQuiz";
import { arena } from "@/lib/games/arena";
import { catalog } from "@/lib/server/games/catalog";
import { numberedSeed, pick, seededRandom } from "@/lib/games/random";
import { framesOf, matchEndedBy } from "@/lib/rooms/record";
import { SPECIMENS } from "../games/specimens";
import { TestRoom } from "../support/test-room";

const nameOf = (seat) => (seat === 0 ? "ana" : `player-${seat}`);

/** The frames of matches played at random, with and without a pause at their reveals. */
function forFrames(game, check) {
  const cases = [SPECIMENS[game.id].rules, fc.constantFrom(0, 2), fc.nat(9999)];
  const property = fc.property(...cases, (rules, revealSeconds, series) => {
    const random = seededRandom(numberedSeed(series));
    const testRoom = new TestRoom({
      game,
      rules: { ...rules, revealSeconds, autoStart: false },
      series,
    });
    for (let seat = 1; seat < game.seats.min; seat++) testRoom.send(nameOf(seat), "join");
    testRoom.send("ana", "start");
    while (!testRoom.view().outcome) {
      const { toAct } = testRoom.pass(Math.floor(random() * 2000)).view();
      const mover = toAct.length > 0 && nameOf(pick(toAct, random));
      if (mover) testRoom.play(mover, pick(testRoom.view(mover).legal, random));
    }
    const [started, ...rest] = matchEndedBy([game], testRoom.log).log;
    check([...framesOf(game, started, rest, { locale: "en", nameOf: () => "" })]);
  });
  fc.assert(property, { numRuns: 6 });
}

const shown = ({ question, reveals }) =>
  question ? `asks ${question.id}` : `reveals ${reveals.at(-1).question.id}`;
const askedAndRevealed = (reveals) =>
  reveals.flatMap(({ question: { id } }) => [`asks ${id}`, `reveals ${id}`]);

test.each(catalog.filter((game) => game.questions && game !== arena))(
  "$id stops at every question and its reveal, in order, and then at its result",
  (game) =>
    forFrames(game, (frames) => {
      const steps = quizSteps(frames, 0);
      const end = steps.pop();
      expect(end).toEqual({ ...frames.at(-1), seat: 0 });
      expect(steps.filter(({ outcome }) => outcome)).toEqual([]);
      expect([...new Set(steps.map(({ state }) => shown(state)))]).toEqual(
        askedAndRevealed(end.state.reveals),
      );
    }),
);

test.each(catalog.filter((game) => game.questions && game !== arena))(
  "$id gives its reveals a length, whether or not its rules have one",
  (game) => expect(shownRules({ rules: game.rules.parse({}) }).revealMs).toBeGreaterThan(0),
);

test("a typed round's reveal is replayed with the spelling that the host accepted", () => {
  const frame = (round, question, reveal) => ({
    state: { round, question, standings: [], reveals: reveal ? [reveal] : [] },
  });
  const accepted = { round: 1, alsoAccepted: ["Servantes"] };
  const frames = [
    frame(1, { id: "first" }),
    frame(1, null, { round: 1 }),
    frame(2, { id: "second" }, { round: 1 }),
    frame(2, { id: "second" }, accepted),
    frame(2, null, { round: 2 }),
  ];
  const steps = quizSteps(frames, 0).map(({ state }) => state.question?.id ?? state.reveals[0]);
  expect(steps).toEqual(["first", accepted, "second", { round: 2 }]);
});

test("the Arena stops at every round of every lane, starting with the viewer's", () =>
  forFrames(arena, (frames) => {
    const [lineUp, ...steps] = arenaSteps(frames, 4);
    const end = steps.pop();
    expect([end, laneShownBy(lineUp)]).toEqual([{ ...frames.at(-1), seat: 4 }, undefined]);
    expect(laneShownBy(steps[0])).toBe(end.state.fighters[4].lane);
    end.state.lanes.forEach(({ lane, duel }, index) => {
      const duels = steps
        .filter((step) => laneShownBy(step) === lane)
        .map(({ state }) => state.lanes[index].duel);
      const fought = askedAndRevealed(duel.reveals.filter(({ blows }) => blows.length > 0));
      expect(duels.map(shown).slice(0, fought.length)).toEqual(fought);
      expect(duels.filter(({ deadline }) => deadline !== null)).toEqual([]);
    });
  }));

test("a stopped frame keeps the time that each clock then had", () => {
  const clocks = [{ leftMs: 9000, deadline: 5000 }, { leftMs: 7000, deadline: null }, null];
  expect(stopped({ serverNow: 1000, deadline: 5000, clocks })).toEqual({
    serverNow: 1000,
    deadline: null,
    clocks: [{ leftMs: 4000, deadline: null }, { leftMs: 7000, deadline: null }, null],
  });
});
