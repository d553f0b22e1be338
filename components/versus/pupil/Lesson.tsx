import { Hourglass, Pause } from "lucide-react";
import { useMemo, type ReactNode } from "react";
import { Face } from "@/components/party/Face";
import motion from "@/components/questions/motion.module.css";
import { PackScroller } from "@/components/questions/PackScroller";
import { spoken } from "@/components/questions/spoken";
import { Invite, TvInvite } from "@/components/room/Invite";
import { isHost, isOwnTurn, ownPlayer } from "@/components/room/seated";
import { Button } from "@/components/ui/Button";
import { adoptFocus } from "@/components/ui/focus";
import { useMessages } from "@/hooks/useMessages";
import type { GameScreenProps } from "@/lib/client/session";
import type { AskedQuestion } from "@/lib/games/questions/kinds";
import { lobbyMessages } from "@/lib/i18n/lobby";
import { versusMessages } from "@/lib/i18n/versus";
import { pupilMessages } from "@/lib/i18n/versus-pupil";
import { versusRoomMessages } from "@/lib/i18n/versus-room";
import { PlayLayout } from "../card/layouts";
import { QuestionCard, Stage } from "../card/Stage";
import { HostGoesOn, useNotice } from "../room/Play";
import { useQuiz, useUntilTold } from "../room/useQuiz";
import { Leaders, LessonEnd } from "./End";
import { ownView } from "./ownView";
import { ClockLine, Interlude, News, OwnBar } from "./parts";

/** Before the start: the player's own face and name, large enough to show the teacher. */
export function Waiting({ session: { view, pending, send } }: GameScreenProps): ReactNode {
  const t = useMessages(pupilMessages);
  const lobby = useMessages(lobbyMessages);
  const me = ownPlayer(view);
  const hint = view.rules.presenter
    ? t.lookForName
    : isHost(view)
      ? lobby.youStart
      : lobby.hostStarts;
  return (
    <div className="flex min-h-0 flex-1 overflow-y-auto p-3">
      <div className="m-auto flex w-full max-w-md flex-col gap-3">
        <div
          ref={adoptFocus}
          tabIndex={-1}
          className="navy-card flex flex-col items-center gap-3 px-5 py-8 text-center outline-none"
        >
          {me ? (
            <>
              <h2 className="font-display text-2xl font-bold text-brass-light">{lobby.youAreIn}</h2>
              <Face number={me.face ?? 0} className="size-36 animate-award" />
              <bdi className="text-3xl leading-tight font-bold wrap-anywhere">{me.name}</bdi>
              <p className="text-balance text-on-navy-soft">{hint}</p>
            </>
          ) : (
            <TvInvite code={view.code} />
          )}
        </div>
        {isHost(view) && (
          <>
            <Button
              variant="primary"
              size="large"
              disabled={pending !== null}
              onClick={() => void send({ type: "start" })}
            >
              {lobby.start}
            </Button>
            <div className="navy-card p-5">
              <Invite code={view.code} />
            </div>
          </>
        )}
      </div>
    </div>
  );
}

/** A match in which everyone is asked at once, as one of its players sees it. */
export function Lesson({ session }: GameScreenProps): ReactNode {
  const t = useMessages(pupilMessages);
  const room = useMessages(versusRoomMessages);
  const { sending } = useMessages(versusMessages);
  const { view } = session;
  const forOne = useMemo(() => ownView(view), [view]);
  // The presenter's screen makes the sounds, and a buzzer would tell the class who was wrong.
  const quiz = useQuiz({ ...session, view: forOne }, { silent: view.rules.presenter === true });
  const { state, asking, reveal, progress } = quiz;
  const own = useUntilTold(state.own, progress);
  const shown = useUntilTold(view, progress);
  const notice = useNotice(view, Boolean(own));
  if (quiz.over) return <LessonEnd session={session} />;

  const { upcoming, pausedAt } = state;
  const corner = t.outOf(Math.max(1, state.round), quiz.rules.rounds);
  const place = own?.place && own.of && t.outOf(room.place(own.place), own.of);
  const team = state.teams?.find(({ team }) => team === own?.team);
  const standing = [place, team && `${t.team(team.team)}: ${room.place(team.place)}`];

  function news(): ReactNode {
    if (notice) return <b>{notice}</b>;
    if (own?.out) return room.youLeft;
    if (!asking || !own) return null;
    if (asking.sending) return sending;
    if (!asking.given) return isOwnTurn(view) ? null : room.timeUp;
    return (
      <>
        <b>{t.answerSent}</b> {t.waitForReveal}
      </>
    );
  }

  return (
    <PlayLayout quiz={quiz} side={view.rules.ranking === true && <Leaders view={shown} />}>
      <OwnBar view={view} own={own} />
      <ClockLine session={session}>
        {pausedAt !== undefined && (
          <p className="mx-auto flex items-center gap-1 rounded-full bg-brass px-3 text-sm font-bold text-on-brass">
            <Pause className="size-3.5 fill-current" />
            {t.paused}
          </p>
        )}
      </ClockLine>
      <div
        className={`relative flex min-h-0 flex-1 flex-col gap-2 md:gap-3 ${notice && !asking?.given ? "**:aria-disabled:opacity-55" : ""}`}
      >
        {upcoming && <GetReady question={upcoming} corner={corner} />}
        {!upcoming && (asking || reveal) && <Stage quiz={quiz} corner={corner} />}
        {state.showsLeaders && (
          <div
            className={`absolute -inset-1 z-10 flex flex-col gap-2 overflow-y-auto bg-page p-1 lg:hidden ${motion.deal}`}
          >
            <Leaders view={view} />
          </div>
        )}
        {!upcoming && !asking && !reveal && <Interlude>{t.getReady}</Interlude>}
      </div>
      <News
        quiz={upcoming ? { ...quiz, marks: null } : quiz}
        detail={standing.filter(Boolean).join(" · ")}
        button={<HostGoesOn session={session} />}
      >
        {news()}
      </News>
    </PlayLayout>
  );
}

/** The question by itself, before its options. */
function GetReady({ question, corner }: { question: AskedQuestion; corner: string }): ReactNode {
  const t = useMessages(pupilMessages);
  return (
    <>
      <PackScroller questionId={question.id} revealed={false}>
        <QuestionCard {...{ question, corner }} hint={null} told={undefined} />
      </PackScroller>
      <p
        role="status"
        className="navy-card flex h-28 shrink-0 items-center justify-center gap-3 font-display text-2xl font-bold text-brass-light"
      >
        <Hourglass />
        {t.getReady}
        <span className="sr-only"> {spoken(question.text)}</span>
      </p>
    </>
  );
}
