import type { ReactNode } from "react";
import type { Replayer, ReplayProps } from "@/components/catalog/contract";
import { dealt } from "@/components/questions/Dealt";
import { ResultPanel } from "@/components/room/ResultPanel";
import { Name } from "@/components/ui/Name";
import { useMessages } from "@/hooks/useMessages";
import { versusMessages } from "@/lib/i18n/versus";
import { soloMessages } from "@/lib/i18n/versus-solo";
import { Cloth } from "../card/Cloth";
import { Stage } from "../card/Stage";
import { Figures } from "../Figures";
import { Aftermath } from "../reveal/Aftermath";
import { Verdict } from "../reveal/Verdict";
import { quizOf } from "../room/quizOf";
import { useQuiz } from "../room/useQuiz";
import { Scoreboard } from "../solo/Scoreboard";
import { SOLO_IDS } from "./boxes";
import { quizPause, quizSteps } from "./steps";

function Solo({ session, seat }: ReplayProps): ReactNode {
  const t = useMessages(versusMessages);
  const solo = useMessages(soloMessages);
  const { state, standings, asking, reveal, drama, over, ...quiz } = useQuiz(session);
  const cast = { ...quiz.cast, you: seat };
  const player = <Name bot={cast.bots?.[0]}>{cast.names[0] ?? ""}</Name>;
  const [standing] = standings;
  if (!standing) return null;
  const mode = SOLO_IDS.find((id) => id === session.view.game) ?? "precision";

  if (over) {
    return (
      <Aftermath reveals={state.reveals} cast={cast} live={false}>
        <ResultPanel session={session} title={player} reason={solo.rounds(state.reveals.length)}>
          <Figures {...standing} />
        </ResultPanel>
      </Aftermath>
    );
  }
  const mark = !asking && drama.told ? reveal?.marks[0] : undefined;
  // A frame has only its latest reveal, and the end has them all.
  const { reveals } = quizOf(session.replay?.end ?? session.view);
  const rounds = reveals.slice(0, state.round - Number(!mark));
  return (
    <Cloth drama={drama}>
      <Scoreboard {...standing} mode={mode} rounds={rounds} lives={standing.lives ?? 0} />
      <Stage {...{ asking, reveal, drama, cast }} corner={t.question(state.round)} />
      <p role="status" className="flex h-12 shrink-0 items-center justify-center gap-3">
        {mark && seat === null && player}
        {mark ? (
          <Verdict mark={mark} />
        ) : (
          asking && <span className="text-sm text-ink-soft md:text-lg">{t.stepOn}</span>
        )}
      </p>
    </Cloth>
  );
}

export const replay: Replayer = { Screen: dealt(Solo), stepsOf: quizSteps, pauseMs: quizPause };
