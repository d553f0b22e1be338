import type { ReactNode } from "react";
import type { Replayer, ReplayProps } from "@/components/catalog/contract";
import { withQuestionSource } from "@/components/questions/QuestionSource";
import { ResultPanel } from "@/components/room/ResultPanel";
import { Name } from "@/components/ui/Name";
import { useMessages } from "@/hooks/useMessages";
import type { Seat } from "@/lib/games/game";
import { versusMessages } from "@/lib/i18n/versus";
import { soloMessages } from "@/lib/i18n/versus-solo";
import type { RoomView } from "@/lib/rooms/view";
import { SOLO_IDS } from ".";
import { ResultLayout } from "./card/layouts";
import { Figures } from "./Figures";
import { Verdict } from "./reveal/Verdict";
import { atLastReveal, quizOf, useQuiz } from "./room/useQuiz";
import RoomScreen from "./Screen";
import { SoloRound } from "./solo/SoloRound";

export const replay: Replayer = {
  Screen,
  stepsOf: quizSteps,
  pauseMs: (step) => (quizOf(step).question ? 3000 : 4000),
};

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
    // A reveal is shown as it ended, with the spellings that the host accepted.
    if (reveal?.alsoAccepted) steps.set(`reveal ${reveal.round}`, atLastReveal(frame));
    if (frame.outcome) keep("result", { ...frame, seat });
    else if (state.question && state.round <= closed) {
      const tricks = state.sabotage?.map(({ sent }) => sent).join();
      keep(`question ${state.round} ${tricks}`, frame);
    }
  }
  return [...steps.values()];
}

const SoloReplay = withQuestionSource(Solo);

function Screen(props: ReplayProps): ReactNode {
  const isSolo = SOLO_IDS.some((id) => id === props.session.view.game);
  return isSolo ? <SoloReplay {...props} /> : <RoomScreen session={props.session} />;
}

function Solo({ session, seat }: ReplayProps): ReactNode {
  const t = useMessages(versusMessages);
  const solo = useMessages(soloMessages);
  const watched = useQuiz(session);
  // A replay's view is a spectator's, but the player who watches their own game is still "you".
  const quiz = { ...watched, players: { ...watched.players, you: seat } };
  const { state, asking, players } = quiz;
  const player = <Name bot={players.bots?.[0]}>{players.names[0] ?? ""}</Name>;

  if (quiz.over) {
    return (
      <ResultLayout quiz={quiz} live={false}>
        <ResultPanel session={session} title={player} reason={solo.rounds(state.reveals.length)}>
          {state.standings[0] && <Figures {...state.standings[0]} />}
        </ResultPanel>
      </ResultLayout>
    );
  }
  const mark = quiz.marks?.[0];
  return (
    <SoloRound session={session} quiz={quiz}>
      <p role="status" className="flex h-12 shrink-0 items-center justify-center gap-3">
        {mark && seat === null && player}
        {mark && <Verdict mark={mark} />}
        {asking && <span className="text-sm text-ink-soft md:text-lg">{t.stepOn}</span>}
      </p>
    </SoloRound>
  );
}
