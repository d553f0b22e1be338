import { useState } from "react";
import { isBot } from "@/components/room/seated";
import type { GameScreenProps, RoomSession } from "@/lib/client/session";
import { useTrueFor } from "@/hooks/useTrueFor";
import { FORFEITS } from "@/lib/games/game";
import type { AnswerAction, Guess, QuizView, Reveal } from "@/lib/games/versus/schemas";
import type { Asking } from "../card/Stage";
import type { Cast } from "@/components/questions/cast";
import { SUSPENSE_MS, useDrama, useUntilTold, type Drama } from "../reveal/useDrama";
import { quizOf, termsOf, type QuizState, type Terms } from "./quizOf";

/** The last reveal is held at least this long before the result. */
const LAST_REVEAL_MS = 4000;
/** Of a short reveal, so that most of it is left for reading. */
const SUSPENSE_SHARE = 0.2;

export type Quiz = {
  readonly state: QuizState;
  readonly terms: Terms;
  /** As they were, until a reveal's verdict is out. */
  readonly standings: QuizView["standings"];
  readonly asking: Asking | null;
  readonly reveal: Reveal | undefined;
  readonly drama: Drama;
  readonly cast: Cast;
  /** The match has ended, and its last reveal has been seen. */
  readonly over: boolean;
  showResult(): void;
};

export type QuizProps = GameScreenProps & { quiz: Quiz };

/** What every quiz room's screen needs of its session. */
export function useQuiz(session: RoomSession): Quiz {
  const { view, send } = session;
  const { outcome } = view;
  const state = quizOf(view);
  const { question } = state;
  const you = view.seat !== null && view.seat < state.standings.length ? view.seat : null;
  const reveal = state.reveals.at(-1);
  const terms = termsOf(view);
  const { revealMs } = terms;
  // An open question cannot wait for the last one.
  const drama = useDrama(
    reveal,
    you,
    question ? 0 : Math.min(SUSPENSE_MS, SUSPENSE_SHARE * revealMs),
  );
  const standings = useUntilTold(state.standings, drama);

  const [sent, setSent] = useState<{ questionId: string; guess: Guess } | null>(null);
  const given = state.answer ?? (sent && sent.questionId === question?.id ? sent.guess : null);

  async function answer(questionId: string, guess: Guess): Promise<void> {
    const attempt = { questionId, guess };
    const action: AnswerAction = { type: "answer", questionId, ...guess };
    setSent(attempt);
    await send({ type: "act", action });
    setSent((latest) => (latest === attempt ? null : latest));
  }

  const [skipped, setSkipped] = useState(false);
  const played = ![...FORFEITS, "no-questions"].includes(outcome?.reason ?? "");
  const held = outcome !== null && played && drama.live && !session.replay;
  const seen = useTrueFor(held, Math.max(LAST_REVEAL_MS, revealMs));

  return {
    state,
    terms,
    standings,
    asking: question && {
      question,
      given,
      sending: given !== null && state.answer === null,
      fogged: state.sabotage?.some(
        ({ fogUntil }, seat) => fogUntil !== null && (you ?? seat) === seat,
      ),
      onAnswer:
        you !== null && view.toAct.includes(you)
          ? (guess) => void answer(question.id, guess)
          : null,
    },
    reveal,
    drama,
    cast: {
      you,
      names: state.standings.map((_, seat) => view.players[seat]?.name ?? "—"),
      bots: view.players.map(isBot),
    },
    over: outcome !== null && (!held || seen || skipped),
    showResult: () => setSkipped(true),
  };
}
