import type { ReactNode } from "react";
import { dealt } from "@/components/questions/Dealt";
import { useUnasked } from "@/components/questions/useUnasked";
import { ResultPanel } from "@/components/room/ResultPanel";
import type { GameScreenProps } from "@/components/room/session";
import { useMessages } from "@/hooks/useMessages";
import { quizRoomMessages } from "@/lib/i18n/quiz-room";
import { Cloth } from "../card/Cloth";
import { Figures } from "../Figures";
import { Aftermath } from "../reveal/Aftermath";
import { Plates } from "./Plates";
import { Play } from "./Play";
import { Tricks } from "./Tricks";
import { useQuiz } from "./useQuiz";
import { useTrickNews } from "./useTrickNews";

export default dealt(Duel);

function Duel({ session }: GameScreenProps): ReactNode {
  const t = useMessages(quizRoomMessages);
  const unasked = useUnasked(t.drawnBy["no-questions"]);
  const quiz = useQuiz(session);
  const news = useTrickNews(quiz);
  const { state, drama, cast } = quiz;
  const { outcome } = session.view;
  const plates = <Plates session={session} quiz={quiz} />;

  if (quiz.over) {
    const own = cast.you === null ? undefined : state.standings[cast.you];
    const reasons: Readonly<Record<string, string>> = outcome?.winners.length
      ? t.wonBy
      : { ...t.drawnBy, "no-questions": unasked };
    return (
      <Aftermath reveals={state.reveals} cast={cast} live={drama.live}>
        <ResultPanel session={session} reason={reasons[outcome?.reason ?? ""]}>
          {plates}
          {own && <Figures {...own} />}
        </ResultPanel>
      </Aftermath>
    );
  }
  return (
    <Cloth drama={drama}>
      {plates}
      <Play
        session={session}
        quiz={quiz}
        news={news}
        tray={state.sabotage && cast.you !== null && <Tricks session={session} quiz={quiz} />}
      />
    </Cloth>
  );
}
