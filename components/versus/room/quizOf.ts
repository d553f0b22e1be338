import type { QuizView, SabotageView } from "@/lib/games/quiz/schemas";
import type { RoomView } from "@/lib/rooms/view";

export type QuizState = QuizView & Partial<SabotageView>;

/** The server has checked the view against its schema, which here would only cost the page zod. */
function isQuiz(state: object | null): state is QuizState {
  return state !== null && "standings" in state;
}

export function quizOf({ state }: RoomView): QuizState {
  if (!isQuiz(state)) throw new Error("This room holds no quiz");
  return state;
}
