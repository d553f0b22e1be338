import type { RoomView } from "@/lib/rooms/view";
import { quizOf } from "../room/quizOf";

/**
 * Each question, each trick and each reveal, and then the result. A reveal gets a step of its own
 * even where the next question, or the end, left it no time.
 */
export function quizSteps(frames: readonly RoomView[]): RoomView[] {
  const steps = new Map<string, RoomView>();
  const keep = (key: string, step: RoomView): unknown => steps.has(key) || steps.set(key, step);
  for (const frame of frames) {
    const state = quizOf(frame);
    const reveal = state.reveals.at(-1);
    if (reveal) {
      const closed = { ...state, round: reveal.round, question: null };
      keep(`reveal ${reveal.round}`, { ...frame, state: closed, toAct: [], outcome: null });
    }
    if (frame.outcome) keep("result", frame);
    else if (state.question) {
      const tricks = state.sabotage?.map(({ sent }) => sent).join();
      keep(`question ${state.round} ${tricks}`, frame);
    }
  }
  return [...steps.values()];
}

export function quizPause(step: RoomView): number {
  return quizOf(step).question ? 3000 : 4000;
}
