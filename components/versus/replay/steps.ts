import type { Seat } from "@/lib/games/game";
import type { RoomView } from "@/lib/rooms/view";
import { atLastReveal, quizOf } from "../room/useQuiz";

/**
 * The steps of a quiz's replay: each question, each trick and each reveal, and then the result. A
 * question that was still open at the end has no reveal, and is left out.
 */
export function quizSteps(frames: readonly RoomView[], seat: Seat | null): RoomView[] {
  const closed = Math.max(...frames.map((frame) => quizOf(frame).reveals.at(-1)?.round ?? 0));
  const steps = new Map<string, RoomView>();
  const keep = (key: string, step: RoomView): unknown => steps.has(key) || steps.set(key, step);
  for (const frame of frames) {
    const state = quizOf(frame);
    const reveal = state.reveals.at(-1);
    if (reveal) keep(`reveal ${reveal.round}`, atLastReveal(frame));
    if (frame.outcome) keep("result", { ...frame, seat });
    else if (state.question && state.round <= closed) {
      const tricks = state.sabotage?.map(({ sent }) => sent).join();
      keep(`question ${state.round} ${tricks}`, frame);
    }
  }
  return [...steps.values()];
}

export function quizPause(step: RoomView): number {
  return quizOf(step).question ? 3000 : 4000;
}
