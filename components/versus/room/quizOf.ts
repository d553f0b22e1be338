import type { QuizView, SabotageView } from "@/lib/games/versus/schemas";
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

export type Terms = {
  readonly lives: number;
  readonly rounds: number;
  readonly revealMs: number;
};

/** A reveal in a game for one waits for its player, so only a replay of it needs a length. */
const UNTIMED_REVEAL_SECONDS = 5;

/** The rules that the screens show. A count that this game lacks is 0. */
export function termsOf({ rules }: Pick<RoomView, "rules">): Terms {
  const { lives = 0, rounds = 0, revealSeconds = UNTIMED_REVEAL_SECONDS } = rules;
  return { lives: Number(lives), rounds: Number(rounds), revealMs: 1000 * Number(revealSeconds) };
}
