import type { ReactNode } from "react";
import { inDigits } from "@/components/questions/numbers";
import { useLocale, useMessages } from "@/hooks/useMessages";
import { DAILY_ROUNDS } from "@/lib/games/versus/daily-goal";
import type { Reveal } from "@/lib/games/versus/schemas";
import { versusMessages } from "@/lib/i18n/versus";
import { soloMessages } from "@/lib/i18n/versus-solo";
import type { RoomView } from "@/lib/rooms/view";
import { PlayLayout } from "../card/layouts";
import { Lives, Streak } from "../card/Lives";
import { Stage } from "../card/Stage";
import { Sign } from "../reveal/Verdict";
import { quizOf, type QuizProps } from "../room/useQuiz";

const FULL_LIVES = { survival: 3, precision: 100 };

type Props = QuizProps & {
  /** Beside the game, on a wide screen. */
  side?: ReactNode;
  /** The status line, below the card. */
  children: ReactNode;
};

/** A round of a game for one, in play or in its replay: the scoreboard, and the question or its reveal. */
export function SoloRound({ session, quiz, side, children }: Props): ReactNode {
  const t = useMessages(versusMessages);
  return (
    <PlayLayout quiz={quiz} side={side}>
      <Scoreboard session={session} quiz={quiz} />
      <Stage quiz={quiz} corner={t.question(quiz.state.round)} />
      {children}
    </PlayLayout>
  );
}

export function modeOf({ game }: RoomView): "survival" | "precision" | "daily" {
  return game === "survival" || game === "daily" ? game : "precision";
}

/** The rounds whose verdict has been shown, oldest first. */
export function roundsShown({ session: { view, replay }, quiz }: QuizProps): Reveal[] {
  // A replay's step has only its last reveal, but the replay's end has them all.
  const { reveals } = quizOf(replay?.end ?? view);
  return reveals.slice(0, quiz.state.round - Number(!quiz.marks));
}

function Scoreboard({ session, quiz }: QuizProps): ReactNode {
  const t = useMessages(soloMessages);
  const locale = useLocale();
  const mode = modeOf(session.view);
  const [standing] = quiz.standings;
  if (!standing) return null;
  return (
    <div className="flex h-12 shrink-0 items-center gap-3 rounded-xl border border-line bg-paper px-3 text-2xl shadow-card">
      {mode === "daily" ? (
        <Tally rounds={roundsShown({ session, quiz })} className="max-w-72" />
      ) : (
        <Lives left={standing.lives ?? 0} of={FULL_LIVES[mode]} />
      )}
      <span className="ml-auto text-xl">
        <Streak length={standing.streak} />
      </span>
      <p className="min-w-16 shrink-0 text-right leading-none font-bold tabular-nums">
        <span className="block text-[0.65rem] tracking-widest text-ink-soft uppercase">
          {t.score}{" "}
        </span>
        {inDigits(standing.score, locale)}
      </p>
    </div>
  );
}

type TallyProps = { rounds: readonly Reveal[]; className?: string };

/** A box for each of the daily round's questions, with its sign once it is answered. */
export function Tally({ rounds, className = "" }: TallyProps): ReactNode {
  const t = useMessages(soloMessages);
  const marks = rounds.map(({ marks: [own] }) => own);
  const right = marks.filter((mark) => mark?.correct).length;
  return (
    <span
      role="img"
      aria-label={t.tally(right, rounds.length, DAILY_ROUNDS)}
      className={`@container flex w-full min-w-0 gap-[0.8%] ${className}`}
    >
      {Array.from({ length: DAILY_ROUNDS }, (_, index) => (
        <span
          key={index}
          className="grid aspect-[4/5] min-w-0 flex-1 place-items-center rounded-[2cqw] border border-line bg-sunken text-[6.5cqw] shadow-well"
        >
          {marks[index] && <Sign mark={marks[index]} />}
        </span>
      ))}
    </span>
  );
}
