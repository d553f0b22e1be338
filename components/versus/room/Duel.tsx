import { Coins } from "lucide-react";
import type { ReactNode } from "react";
import { PlayerToken } from "@/components/questions/players";
import { withQuestionSource } from "@/components/questions/QuestionSource";
import motion from "@/components/questions/motion.module.css";
import { useNoQuestionsText } from "@/components/questions/source";
import { ResultPanel } from "@/components/room/ResultPanel";
import { Name } from "@/components/ui/Name";
import { useMessages } from "@/hooks/useMessages";
import type { GameScreenProps } from "@/lib/client/session";
import type { Seat } from "@/lib/games/game";
import { levelNames } from "@/lib/i18n/players";
import { roomMessages } from "@/lib/i18n/room";
import { versusRoomMessages } from "@/lib/i18n/versus-room";
import { trickMessages } from "@/lib/i18n/versus-tricks";
import { PlayLayout, ResultLayout } from "../card/layouts";
import { Lives, Streak } from "../card/Lives";
import { Figures } from "../Figures";
import { Gains } from "../reveal/Verdict";
import { Answered, Play } from "./Play";
import { Points } from "./Standings";
import { Tricks, useTrickNews } from "./Tricks";
import { useQuiz, type QuizProps } from "./useQuiz";

export default withQuestionSource(Duel);

function Duel({ session }: GameScreenProps): ReactNode {
  const t = useMessages(versusRoomMessages);
  const noQuestions = useNoQuestionsText(t.drawnBy["no-questions"]);
  const quiz = useQuiz(session);
  const news = useTrickNews(quiz);
  const { state, players } = quiz;
  const { outcome } = session.view;
  const panels = <PlayerPanels session={session} quiz={quiz} />;

  if (quiz.over) {
    const own = players.you === null ? undefined : state.standings[players.you];
    const reasons: Readonly<Record<string, string>> = outcome?.winners.length
      ? t.wonBy
      : { ...t.drawnBy, "no-questions": noQuestions };
    return (
      <ResultLayout quiz={quiz}>
        <ResultPanel session={session} reason={reasons[outcome?.reason ?? ""]}>
          {panels}
          {own && <Figures {...own} />}
        </ResultPanel>
      </ResultLayout>
    );
  }
  return (
    <PlayLayout quiz={quiz}>
      {panels}
      <Play
        session={session}
        quiz={quiz}
        news={news}
        tray={state.sabotage && players.you !== null && <Tricks session={session} quiz={quiz} />}
      />
    </PlayLayout>
  );
}

/** Each duellist's name, score and lives, with the viewer's first. */
function PlayerPanels({ session, quiz }: QuizProps): ReactNode {
  const t = useMessages(roomMessages);
  return (
    <ul aria-label={t.players} className="grid shrink-0 grid-cols-2 gap-2 md:gap-3">
      {(quiz.players.you === 1 ? [1, 0] : [0, 1]).map((seat) => (
        <PlayerPanel key={seat} session={session} quiz={quiz} seat={seat} />
      ))}
    </ul>
  );
}

function PlayerPanel({ session, quiz, seat }: QuizProps & { seat: Seat }): ReactNode {
  const room = useMessages(roomMessages);
  const tricks = useMessages(trickMessages);
  const levels = useMessages(levelNames);
  const { state, standings, asking, marks, progress, players, over } = quiz;
  const player = session.view.players[seat];
  const standing = standings[seat];
  if (!standing) return null;

  const mark = marks?.[seat];
  const tokens = state.sabotage?.[seat]?.tokens;
  const absent = player && !player.present && (player.left ? room.left : room.away);
  const note = absent || (player?.level && levels[player.level]);
  return (
    <li
      className={`@container relative flex h-15 min-w-0 flex-col justify-center gap-1 rounded-xl border bg-paper px-2 shadow-card md:h-18 md:px-3 md:text-xl ${seat === players.you ? "border-brass" : "border-line"} ${mark && mark.lifeDelta < 0 ? motion.shake : ""}`}
    >
      <div className="flex items-center gap-1.5 leading-tight">
        {!over && <PlayerToken players={players} seat={seat} />}
        <span className="flex min-w-0 flex-1 flex-col items-start text-sm leading-none @3xs:text-lg @3xs:leading-none">
          <Name bot={players.bots?.[seat]} className="leading-tight font-bold">
            {seat === players.you ? room.you : (players.names[seat] ?? "")}
          </Name>
          {note && <span className="text-[0.7em] text-ink-soft">{note}</span>}
        </span>
        <Points score={standing.score} className="font-bold tabular-nums" />
      </div>
      <div className="flex h-5 items-center gap-1.5">
        <Lives left={standing.lives ?? 0} of={quiz.rules.lives} />
        {mark && (mark.points > 0 || mark.lifeDelta !== 0) ? (
          <span className={`ml-auto ${motion.stamp}`}>
            <Gains mark={mark} />
          </span>
        ) : (
          <span className="ml-auto flex items-center gap-1.5 text-[0.85em]">
            {tokens !== undefined && tokens > 0 && progress.told && (
              <span
                role="img"
                aria-label={tricks.tokens(tokens)}
                className="flex items-center font-bold text-plum-ink"
              >
                <Coins className="size-[1em]" />
                {tokens}
              </span>
            )}
            <Streak length={standing.streak} />
            {!over && (
              <Answered open={asking !== null} answered={state.standings[seat]?.answered} />
            )}
          </span>
        )}
      </div>
    </li>
  );
}
