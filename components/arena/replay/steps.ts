import { LANES, type Lane } from "@/lib/games/arena/names";
import type { DuelView } from "@/lib/games/arena/schemas";
import type { Seat } from "@/lib/games/game";
import type { RoomView } from "@/lib/rooms/view";
import { arenaOf, laneOfSeat, lastRound } from "../match";

/** The lane that a step shows. The line-up and the result have none. */
export function laneShownBy({ state }: RoomView): Lane | undefined {
  return LANES.find((lane) => lane === state?.shown);
}

function showing(frame: RoomView, lane: Lane, duel: DuelView): RoomView {
  const lanes = arenaOf(frame).lanes.map((each) =>
    each.lane === lane ? { ...each, duel: { ...duel, deadline: null } } : each,
  );
  return { ...frame, outcome: null, state: { ...frame.state, lanes, shown: lane } };
}

/** A reveal gets a step of its own even where the next question left it no time. */
function stepsInLane(frames: readonly RoomView[], lane: Lane): RoomView[] {
  const steps = new Map<string, RoomView>();
  for (const frame of frames) {
    const duel = arenaOf(frame).lanes.find((each) => each.lane === lane)?.duel;
    if (!duel) continue;
    const keep = (key: string, shown: DuelView): unknown =>
      steps.has(key) || steps.set(key, showing(frame, lane, shown));
    const fought = lastRound(duel);
    if (fought) keep(`reveal ${fought.round}`, { ...duel, question: null });
    if (duel.question) keep(`question ${duel.round}`, duel);
  }
  return [...steps.values()];
}

/** The line-up, the duels one after another from the viewer's own, and the result. */
export function arenaSteps(frames: readonly RoomView[], seat: Seat | null): RoomView[] {
  const end = frames.at(-1);
  if (!end) return [];
  const own = laneOfSeat(arenaOf(end), seat)?.lane;
  const order = LANES.toSorted((a, b) => Number(b === own) - Number(a === own));
  const lineUp = frames.find((frame) => arenaOf(frame).fighters.every(({ lane }) => lane));
  return [
    ...(lineUp ? [{ ...lineUp, outcome: null }] : []),
    ...order.flatMap((lane) => stepsInLane(frames, lane)),
    { ...end, seat },
  ];
}
