import type { ReactNode } from "react";
import { useControlsAhead } from "@/components/questions/kinds/onDemand";
import { PlayerToken } from "@/components/questions/players";
import { withQuestionSource } from "@/components/questions/QuestionSource";
import motion from "@/components/questions/motion.module.css";
import { inDigits } from "@/components/questions/numbers";
import { useNoQuestionsText, usePackName } from "@/components/questions/source";
import { TvInvite } from "@/components/room/Invite";
import { ResultPanel } from "@/components/room/ResultPanel";
import { useLocale, useMessages } from "@/hooks/useMessages";
import { useTrueFor } from "@/hooks/useTrueFor";
import type { GameScreenProps } from "@/lib/client/session";
import { versusRoomMessages } from "@/lib/i18n/versus-room";
import { PlayLayout, ResultLayout } from "../card/layouts";
import { Streak } from "../card/Lives";
import { Figures } from "../Figures";
import { isPoll } from "../reveal/Verdict";
import { Play } from "./Play";
import { Podium, Points, ranked, Standings } from "./Standings";
import { cameTooLate, useQuiz, type Quiz, type QuizProps } from "./useQuiz";

/** On a phone, the standings take the reveal's place after this share of its time. */
const REVEAL_SHARE = 0.6;

export default withQuestionSource(Party);

function Party({ session }: GameScreenProps): ReactNode {
  const quiz = useQuiz(session);
  const { state, asking, reveal, onAccept } = quiz;
  const { code, deadline } = session.view;
  useControlsAhead(usePackName() !== null);
  if (quiz.over) return <Result session={session} quiz={quiz} />;

  const tv = session.view.seat === null;
  const side = (
    <>
      <Standings quiz={quiz} className="flex-1" />
      {tv && !session.replay && (
        <div className="navy-card shrink-0 p-3">
          <TvInvite code={code} small />
        </div>
      )}
    </>
  );
  // A reveal that stays until the host goes on has no deadline, and is not covered.
  const pausing = reveal && !asking && deadline !== null && !session.replay;
  // A poll changes no score, and the host must be able to reach the spellings to accept.
  const covers = pausing && !isPoll(reveal.question) && !onAccept;
  // A typed round's reveal may last longer than the rules say.
  const afterMs = REVEAL_SHARE * ((deadline ?? 0) - state.since);
  return (
    <PlayLayout quiz={quiz} tv={tv} side={side}>
      <PlaceBar quiz={quiz} />
      <Play
        session={session}
        quiz={quiz}
        cover={covers && <DelayedStandings quiz={quiz} afterMs={afterMs} />}
      />
    </PlayLayout>
  );
}

/** On a phone, the standings that slide over a reveal after `afterMs`. */
function DelayedStandings({ quiz, afterMs }: { quiz: Quiz; afterMs: number }): ReactNode {
  return (
    useTrueFor(true, afterMs, false) && (
      <div className={`absolute -inset-1 z-10 flex bg-page p-1 lg:hidden ${motion.deal}`}>
        <Standings quiz={quiz} className="min-w-0 flex-1" />
      </div>
    )
  );
}

/** The viewer's place and score, or the leaders', on a screen too narrow for the standings. */
function PlaceBar({ quiz: { state, standings, asking, players } }: { quiz: Quiz }): ReactNode {
  const t = useMessages(versusRoomMessages);
  const locale = useLocale();
  const own = ranked(standings).find(({ seat }) => seat === players.you);
  const playing = state.standings.filter(({ out }) => !out);
  return (
    <div className="flex h-10 shrink-0 items-center gap-3 rounded-xl border border-line bg-paper px-3 font-bold whitespace-nowrap shadow-card lg:hidden">
      {own && (
        <>
          <span className="rounded-md bg-brass px-1.5 text-on-brass">{t.place(own.place)}</span>
          <Points score={own.score} className="text-xl tabular-nums" />
          <Streak length={own.streak} />
        </>
      )}
      {!own &&
        ranked(standings)
          .slice(0, asking ? 1 : 3)
          .map(({ seat, score }) => (
            <span key={seat} className="flex items-center gap-1.5 tabular-nums">
              <PlayerToken players={players} seat={seat} />
              <span className="sr-only">{players.names[seat]} </span>
              {inDigits(score, locale)}
            </span>
          ))}
      <span className="ml-auto truncate text-sm text-ink-soft">
        {asking &&
          t.haveAnswered(playing.filter(({ answered }) => answered).length, playing.length)}
      </span>
    </div>
  );
}

function Result({ session, quiz }: QuizProps): ReactNode {
  const t = useMessages(versusRoomMessages);
  const noQuestions = useNoQuestionsText(t.drawnBy["no-questions"]);
  const { state, players } = quiz;
  const { winners = [], reason } = session.view.outcome ?? {};
  const seated = session.view.seat !== null;
  const missed = seated && (players.you === null || cameTooLate(state));
  const own = ranked(state.standings).find(({ seat }) => !missed && seat === players.you);
  const placed = own && !own.out && winners.length > 0 && !winners.includes(own.seat);
  return (
    <ResultLayout quiz={quiz} tv={!seated} side={<Standings quiz={quiz} />}>
      <ResultPanel
        session={session}
        missed={missed}
        title={placed ? t.youCame(own.place) : undefined}
        reason={reason === "no-questions" ? noQuestions : t.afterRounds(state.round)}
      >
        <Podium quiz={quiz} />
        {own && <Figures {...own} />}
        {missed && <p className="text-center font-bold">{t.fromNextMatch}</p>}
      </ResultPanel>
    </ResultLayout>
  );
}
