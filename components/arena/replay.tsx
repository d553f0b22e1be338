import type { ReactNode } from "react";
import type { Replayer, ReplayProps } from "@/components/catalog/contract";
import { withQuestionSource } from "@/components/questions/QuestionSource";
import { LANES, type Lane } from "@/lib/games/arena/names";
import type { DuelView } from "@/lib/games/arena/schemas";
import type { Seat } from "@/lib/games/game";
import type { RoomView } from "@/lib/rooms/view";
import { Lanes } from "./duel/Duels";
import type { Watching } from "./duel/useWatching";
import { arenaOf, laneOfSeat, lastRound } from "./match";
import { Showdown } from "./pick/Showdown";
import { Result } from "./result/Result";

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

/**
 * A step for each question and each reveal in a lane, even a reveal that the next question replaced
 * at once.
 */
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

function Screen({ session, steps, seek }: ReplayProps): ReactNode {
  const props = { session, arena: arenaOf(session.view) };
  if (session.view.outcome) return <Result {...props} live={false} />;
  const shown = props.arena.lanes.find(({ lane }) => lane === laneShownBy(session.view));
  if (!shown) return <Showdown {...props} live={false} />;

  const watching: Watching = {
    shown,
    decisive: false,
    over: false,
    onWatch(lane) {
      const first = steps.findIndex((step) => laneShownBy(step) === lane);
      if (first >= 0) seek(first);
    },
    showResult: () => seek(steps.length - 1),
  };
  return <Lanes {...props} watching={watching} />;
}

export const replay: Replayer = {
  Screen: withQuestionSource(Screen),
  stepsOf: arenaSteps,
  pauseMs: () => 4000,
};
