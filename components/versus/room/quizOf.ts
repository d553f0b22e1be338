import type { QuizView, SabotageView } from "@/lib/games/versus/schemas";
import type { RoomView } from "@/lib/rooms/view";

export type QuizState = QuizView & Partial<SabotageView>;

/** The rules that the screens show. A count that this game lacks is 0. */
export type ShownRules = {
  readonly lives: number;
  readonly rounds: number;
  readonly revealMs: number;
};

/** The length of a reveal in a game for one, whose rules have none. It paces the reveal's animation. */
const UNTIMED_REVEAL_SECONDS = 5;

/** The state is not parsed with its schema, because that would make the page load zod. */
function isQuiz(state: object | null): state is QuizState {
  return state !== null && "standings" in state;
}

export function quizOf({ state }: RoomView): QuizState {
  if (!isQuiz(state)) throw new Error("This room holds no quiz");
  return state;
}

export function shownRules({ rules }: Pick<RoomView, "rules">): ShownRules {
  const { lives = 0, rounds = 0, revealSeconds = UNTIMED_REVEAL_SECONDS } = rules;
  return { lives: Number(lives), rounds: Number(rounds), revealMs: 1000 * Number(revealSeconds) };
}

/**
 * The view as it was when its last round closed, before the next question or the result. A game with
 * no pause between its rounds never sends that view, but a replay or a player alone stops at it.
 */
export function atLastReveal(view: RoomView): RoomView {
  const state = quizOf(view);
  const round = state.reveals.at(-1)?.round ?? 0;
  return { ...view, state: { ...state, round, question: null }, toAct: [], outcome: null };
}
