import { Ellipsis, Lock } from "lucide-react";
import type { ReactNode } from "react";
import type { Players } from "@/components/questions/players";
import { KIND_UI } from "@/components/questions/kinds";
import { Phrase } from "@/components/questions/kinds/Phrase";
import { Countdown } from "@/components/room/Countdown";
import { isHost } from "@/components/room/seated";
import { Button } from "@/components/ui/Button";
import { ContinueButton } from "@/components/ui/ContinueButton";
import { Named } from "@/components/ui/Name";
import { useLocale, useMessages } from "@/hooks/useMessages";
import type { GameScreenProps } from "@/lib/client/session";
import type { Reveal } from "@/lib/games/versus/schemas";
import { versusMessages } from "@/lib/i18n/versus";
import { versusRoomMessages } from "@/lib/i18n/versus-room";
import type { RoomView } from "@/lib/rooms/view";
import { Stage } from "../card/Stage";
import { Gains, gradeOf, isPoll, revealText, Sign, Verdict, Voted } from "../reveal/Verdict";
import { cameTooLate, quizOf, type Quiz, type QuizProps } from "./useQuiz";

type Props = QuizProps & {
  /** Drawn over the card and the reveal. */
  cover?: ReactNode;
  /** Drawn below the options, which shrink to make room for it. */
  tray?: ReactNode;
  /** Replaces the status line while a question is open. */
  news?: ReactNode;
};

/** A round of a duel or a Party: its countdown, the card, and a line that says what is happening. */
export function Play({ session, quiz, cover, tray, news }: Props): ReactNode {
  const t = useMessages(versusRoomMessages);
  const { view, now } = session;
  const { state, asking, reveal, progress, players } = quiz;
  const notice = useNotice(view, players.you !== null);

  return (
    <>
      <div className="h-5 shrink-0">
        {view.deadline !== null && (
          <Countdown
            since={state.since}
            deadline={view.deadline}
            now={now}
            calm={!asking}
            accent="bg-plum-ink"
          />
        )}
      </div>
      <div className="relative flex min-h-0 flex-1 flex-col gap-2 md:gap-3">
        <Stage
          quiz={quiz}
          short={Boolean(tray)}
          corner={t.roundOf(Math.max(1, state.round), quiz.rules.rounds)}
        />
        {cover}
      </div>
      {tray}
      <div className="flex h-11 shrink-0 items-center gap-2">
        <p
          role="status"
          className="min-w-0 flex-1 text-center text-sm leading-tight text-balance md:text-lg"
        >
          {notice}
          {!notice && asking && (news || <Waiting session={session} quiz={quiz} />)}
          {!notice && !asking && progress.told && reveal && (
            <RoundNews quiz={quiz} reveal={reveal} />
          )}
        </p>
        <HostGoesOn session={session} />
        {view.outcome && progress.told && (
          <ContinueButton onClick={quiz.showResult}>{t.result}</ContinueButton>
        )}
      </div>
    </>
  );
}

/** Why the viewer has nothing to answer, in a Party that is paused or that they joined late. */
export function useNotice(view: RoomView, plays: boolean): string | null {
  const t = useMessages(versusRoomMessages);
  const state = quizOf(view);
  if (state.pausedAt !== undefined) return t.paused;
  if (view.seat !== null && !plays) return t.fromNextMatch;
  if (cameTooLate(state)) return t.fromNextQuestion;
  return state.skipped && !state.question ? t.skipped : null;
}

/** The host's button in a Party with no presenter, wherever no timer would move it on. */
export function HostGoesOn({ session: { view, pending, send } }: GameScreenProps): ReactNode {
  const t = useMessages(versusRoomMessages);
  const { next } = useMessages(versusMessages);
  const { pace, secondsPerQuestion } = view.rules;
  const isOpen = view.phase === "question";
  const waitsForHost = isOpen
    ? secondsPerQuestion === null
    : view.phase === "reveal" && pace === "host";
  if (!isHost(view) || pace === "own" || !waitsForHost) return null;
  return (
    <Button
      variant={isOpen ? "secondary" : "primary"}
      className="shrink-0 max-sm:px-3"
      disabled={pending !== null}
      onClick={() => void send({ type: "host", action: { type: "next" }, step: view.step })}
    >
      {isOpen ? t.closeQuestion : next}
    </Button>
  );
}

/** The status line at a reveal. The standings never cover it, so it also tells of an accepted spelling. */
function RoundNews({
  quiz: { state, players },
  reveal,
}: {
  quiz: Quiz;
  reveal: Reveal;
}): ReactNode {
  const t = useMessages(versusRoomMessages);
  const { you } = players;
  const mark = you === null || state.standings[you]?.out ? undefined : reveal.marks[you];
  const accepted = reveal.alsoAccepted?.at(-1);
  return (
    <>
      {!mark ? (
        <RoundResult reveal={reveal} players={players} />
      ) : isPoll(reveal.question) ? (
        <Voted mark={mark} />
      ) : (
        <Verdict key={gradeOf(mark)} mark={mark} contested={state.standings[0]?.lives !== null} />
      )}
      {accepted && (
        <span className="block truncate text-sm text-ink-soft"> {t.accepted(accepted)}</span>
      )}
    </>
  );
}

/** How the players did, for a viewer who has no verdict of their own. */
function RoundResult({ reveal, players }: { reveal: Reveal; players: Players }): ReactNode {
  const t = useMessages(versusRoomMessages);
  const { question, marks } = reveal;
  if (isPoll(question)) return t.voted(marks.filter(({ answer }) => answer).length);
  const [closest, ...tied] = KIND_UI[question.type].closestSeats?.(reveal) ?? [];
  if (closest === undefined) {
    const right = t.wereRight(marks.filter(({ correct }) => correct).length);
    const partly = marks.filter((mark) => gradeOf(mark) === "fair").length;
    return partly > 0 ? `${right} ${t.werePartly(partly)}` : right;
  }
  if (tied.length > 0) return t.tiedClosest(tied.length + 1);
  return (
    <Named text={t.closest} name={players.names[closest] ?? ""} bot={players.bots?.[closest]} />
  );
}

/** The status line while a question is open. */
function Waiting({
  session,
  quiz: { state, rules, asking, reveal, players },
}: QuizProps): ReactNode {
  const t = useMessages(versusRoomMessages);
  const { lockedIn, sending, stepOn } = useMessages(versusMessages);
  const locale = useLocale();
  const { toAct, players: seated } = session.view;
  const { you } = players;
  const others = toAct.filter((seat) => seat !== you);
  const [other] = others;

  if (session.replay) return <span className="text-ink-soft">{stepOn}</span>;
  if (you !== null && state.standings[you]?.out) return t.youLeft;
  if (asking?.sending) return sending;
  if (you === null || asking?.given || !toAct.includes(you)) {
    if (other === undefined) return lockedIn;
    return (
      <>
        {you !== null && <b>{asking?.given ? lockedIn : t.timeUp}. </b>}
        {others.length > 1 ? (
          t.waitingForMany(others.length)
        ) : seated[other]?.kind === "computer" ? (
          t.waitingForComputer
        ) : (
          <Named text={t.waitingFor} name={players.names[other] ?? "—"} />
        )}
      </>
    );
  }

  const mark = reveal?.marks[you];
  // With no pause between rounds, this line is all that the player sees of the last reveal.
  if (reveal && mark && rules.revealMs === 0) {
    return (
      <span className="flex items-center justify-center gap-1.5 text-sm">
        {!isPoll(reveal.question) && <Sign mark={mark} />}
        <span className="line-clamp-2">
          <Phrase pieces={revealText(reveal, locale)} />
        </span>
        <Gains mark={mark} />
      </span>
    );
  }
  const { points, secondsPerQuestion } = session.view.rules;
  if (asking && isPoll(asking.question)) return null;
  const simulated = seated.some((player) => player?.kind === "computer");
  return (
    <span className="text-ink-soft">
      {simulated
        ? t.simulated
        : state.standings[you]?.lives === null && points === "speed" && secondsPerQuestion
          ? t.quickerIsBetter
          : t.firstCounts}
    </span>
  );
}

type AnsweredProps = { open: boolean; answered?: boolean };

/** A badge that says whether a player has answered. While no round is `open`, it only keeps its space. */
export function Answered({ open, answered = false }: AnsweredProps): ReactNode {
  const t = useMessages(versusRoomMessages);
  const Icon = answered ? Lock : Ellipsis;
  return (
    <span
      role="img"
      aria-label={answered ? t.answered : t.notAnswered}
      className={`grid size-5 shrink-0 place-items-center rounded-full ${answered ? "bg-plum-ink text-raised" : "border border-dashed border-edge text-ink-soft"} ${open ? "" : "invisible"}`}
    >
      <Icon className="size-3" strokeWidth={3} />
    </span>
  );
}
