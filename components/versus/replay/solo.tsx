import type { ReactNode } from "react";
import type { ReplayProps } from "@/components/catalog/contract";
import { dealt } from "@/components/questions/Dealt";
import { ResultPanel } from "@/components/room/ResultPanel";
import { Name } from "@/components/ui/Name";
import { useMessages } from "@/hooks/useMessages";
import { versusMessages } from "@/lib/i18n/versus";
import { soloMessages } from "@/lib/i18n/versus-solo";
import { Figures } from "../Figures";
import { Aftermath } from "../reveal/Rounds";
import { Verdict } from "../reveal/Verdict";
import { useQuiz } from "../room/useQuiz";
import { SoloRound } from "../solo/SoloRound";

function Solo({ session, seat }: ReplayProps): ReactNode {
  const t = useMessages(versusMessages);
  const solo = useMessages(soloMessages);
  const watched = useQuiz(session);
  // A replay's view is a spectator's, but the player who watches their own game is still "you".
  const quiz = { ...watched, cast: { ...watched.cast, you: seat } };
  const { state, asking, cast } = quiz;
  const player = <Name bot={cast.bots?.[0]}>{cast.names[0] ?? ""}</Name>;

  if (quiz.over) {
    return (
      <Aftermath reveals={state.reveals} cast={cast} live={false}>
        <ResultPanel session={session} title={player} reason={solo.rounds(state.reveals.length)}>
          {state.standings[0] && <Figures {...state.standings[0]} />}
        </ResultPanel>
      </Aftermath>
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

export const SoloReplay = dealt(Solo);
