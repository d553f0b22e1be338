import fc from "fast-check";
import { DUCKIES, LANES, teamOf } from "@/lib/games/arena/names";
import { pick, shuffled } from "@/lib/games/random";

const openRoundOf = (room, seat) =>
  room.match.state.duels.find(({ fighters }) => fighters.some((each) => each.seat === seat))?.stage;

function anyAction(random, room) {
  const options = room.match.state.duels.flatMap(
    ({ stage }) => stage.round?.question.options ?? [],
  );
  const optionId = pick([...options, { id: "none" }], random).id;
  return pick(
    [
      { type: "duckie", duckie: pick(DUCKIES, random) },
      { type: "lane", lane: pick(LANES, random) },
      { type: "answer", optionId, ability: random() < 0.5 },
      { type: "debugger" },
    ],
    random,
  );
}

/** Each team but the viewer's has locked other lanes. */
function otherLanes(log, viewer, random) {
  const renamed = { BLUE: shuffled(LANES, random), RED: shuffled(LANES, random) };
  if (viewer !== null) renamed[teamOf(viewer)] = LANES;
  return log.map((event) => {
    if (event.action?.type !== "lane") return event;
    const lane = renamed[teamOf(event.seat)][LANES.indexOf(event.action.lane)];
    return { ...event, action: { type: "lane", lane } };
  });
}

/**
 * Each open round has another solution, and so other options removed by a Debugger; and the other
 * seats have answered it otherwise, and with no ability.
 */
function otherAnswers(log, viewer, random, room) {
  const own = openRoundOf(room, viewer);
  const isLearnt = own?.armed?.includes(viewer);
  const solutions = new Map();
  return log.map((event) => {
    if (event.type === "dealt") {
      const { question } = event;
      const isOpen = room.match.state.duels.some(
        ({ stage }) => stage.round?.question.id === question.id,
      );
      if (!isOpen) return event;
      const isKnown = isLearnt && own.round.question.id === question.id;
      const right = isKnown ? question.right : pick([0, 1, 2, 3], random);
      solutions.set(question.id, question.options[right].id);
      return { ...event, question: { ...question, right, keys: [], explanation: undefined } };
    }
    const round = event.action?.type === "answer" && openRoundOf(room, event.seat).round;
    const isHidden = round && solutions.has(round.question.id) && event.seat !== viewer;
    if (!isHidden) return event;
    return { ...event, action: { type: "answer", optionId: solutions.get(round.question.id) } };
  });
}

export const ARENA_SPECIMEN = {
  rules: fc.record({
    rounds: fc.integer({ min: 1, max: 4 }),
    secondsPerQuestion: fc.integer({ min: 7, max: 20 }),
    revealSeconds: fc.integer({ min: 0, max: 2 }),
    pickSeconds: fc.integer({ min: 7, max: 30 }),
    combat: fc.record({ health: fc.integer({ min: 20, max: 60 }) }),
  }),
  anyAction,
  twin: (log, seat, random, room) =>
    room.match.state.duels.length === 0
      ? otherLanes(log, seat, random)
      : otherAnswers(log, seat, random, room),
  beatsRival: ({ state }) => state.lanes.some(({ duel }) => duel.result?.winner === 0),
};
