import { Flag, LayoutGrid } from "lucide-react";
import { useEffect, useState, type ReactNode } from "react";
import { Medal } from "@/components/art/Medal";
import { OnlineOff, Unreachable } from "@/components/pages/notices";
import { inDigits } from "@/components/questions/numbers";
import { QuestionSource } from "@/components/questions/QuestionSource";
import { packNameIn } from "@/components/questions/source";
import { GameMenu } from "@/components/room/GameMenu";
import { ResultLinks } from "@/components/room/ResultLinks";
import { Button, ButtonLink, IconButton } from "@/components/ui/Button";
import { ContinueButton } from "@/components/ui/ContinueButton";
import { Confirm } from "@/components/ui/Dialog";
import { adoptFocus } from "@/components/ui/focus";
import { Frame } from "@/components/ui/Frame";
import { Name } from "@/components/ui/Name";
import { Notice } from "@/components/ui/Notice";
import { useFailureText } from "@/components/ui/useFailureText";
import { useLocale, useMessages } from "@/hooks/useMessages";
import type { FailureReason } from "@/lib/client/api";
import type { GameScreenProps } from "@/lib/client/session";
import { FANFARE, playSound } from "@/lib/client/sound";
import { DAILY_ROUNDS, winsTheDay } from "@/lib/games/versus/daily-goal";
import { appMessages } from "@/lib/i18n/app";
import { resultMessages } from "@/lib/i18n/result";
import { roomMessages } from "@/lib/i18n/room";
import { versusMessages } from "@/lib/i18n/versus";
import { soloMessages } from "@/lib/i18n/versus-solo";
import { useSettings } from "@/store/settings";
import { ResultLayout } from "../card/layouts";
import { Figures } from "../Figures";
import HowToPlay from "../HowToPlay";
import { Rounds } from "../reveal/Rounds";
import { Verdict } from "../reveal/Verdict";
import { atLastReveal, quizOf, useQuiz, type QuizProps } from "../room/useQuiz";
import { modeOf, roundsShown, SoloRound } from "./SoloRound";
import { isExpired } from "./useSoloRoom";

type Props = GameScreenProps & {
  personalBest: number | null;
  /** The address of the page with the other modes. */
  hub?: string;
  /** What the summary offers once the game is over, such as playing again. */
  children: ReactNode;
};

/** The whole screen of Survival, Precision or the daily round. */
export function SoloScreen({ hub = "/versus", ...props }: Props): ReactNode {
  const t = useMessages(soloMessages);
  const { view } = props.session;
  const { name } = t.modes[modeOf(view)];
  const packName = packNameIn(view.rules);
  return (
    <Frame
      title={name}
      middle={
        <div className="flex min-w-0 flex-col items-center">
          <h1 className="max-w-full truncate font-display leading-tight font-bold tracking-wide">
            {name}
          </h1>
          {packName && <Name className="text-xs leading-tight text-brass-light">{packName}</Name>}
        </div>
      }
      tools={
        <>
          <EndGame session={props.session} />
          <GameMenu guide={<HowToPlay />}>
            <ButtonLink href={hub}>
              <LayoutGrid />
              {t.allModes}
            </ButtonLink>
          </GameMenu>
        </>
      }
    >
      <QuestionSource key={view.code} rules={view.rules} game={{ matchId: view.code }}>
        <SoloPlay {...props} />
      </QuestionSource>
    </Frame>
  );
}

/** The server deals the next question with each reveal, so the screen stays at the reveal until the player goes on. */
function SoloPlay({ session, personalBest, children }: Props): ReactNode {
  const t = useMessages(versusMessages);
  const solo = useMessages(soloMessages);
  const locale = useLocale();
  const name = useSettings((settings) => settings.name);
  const { view } = session;
  const closed = quizOf(view).reveals.length;
  const [seen, setSeen] = useState(closed);
  const isRevealing = seen < closed;
  const quiz = {
    ...useQuiz(isRevealing ? { ...session, view: atLastReveal(view) } : session),
    players: { names: [name || t.you], you: 0 },
  };

  if (view.outcome && !isRevealing) {
    return (
      <Summary session={session} quiz={quiz} personalBest={personalBest}>
        {children}
      </Summary>
    );
  }

  const mode = modeOf(view);
  const mark = quiz.marks?.[0];
  const tolerance = mode === "precision" && quiz.asking?.question.tolerance;
  return (
    <SoloRound session={session} quiz={quiz} side={<SoFar session={session} quiz={quiz} />}>
      <div className="flex h-12 shrink-0 items-center justify-between gap-2">
        <p
          role="status"
          className={
            mark ? "" : "flex-1 text-center text-sm leading-tight text-balance text-ink-soft"
          }
        >
          {mark && <Verdict mark={mark} />}
          {!isRevealing &&
            (personalBest && closed > 0
              ? solo.toBeat(inDigits(personalBest, locale))
              : solo.modes[mode].tagline)}
          {!!tolerance && <b className="block text-plum-ink">{solo.tolerance(tolerance)}</b>}
        </p>
        {mark && (
          <ContinueButton onClick={() => setSeen(closed)}>
            {view.outcome ? solo.summary : t.next}
          </ContinueButton>
        )}
      </div>
    </SoloRound>
  );
}

type SummaryProps = QuizProps & { personalBest: number | null; children: ReactNode };

/** The result of a game for one, with its rounds. */
function Summary({ session: { view }, quiz, personalBest, children }: SummaryProps): ReactNode {
  const t = useMessages(soloMessages);
  const result = useMessages(resultMessages);
  const locale = useLocale();
  const { standings, reveals: rounds } = quiz.state;
  const { score = 0, bestStreak = 0, averageDeviation = null } = standings[0] ?? {};
  const { live } = quiz.progress;
  const isDaily = modeOf(view) === "daily";
  const isComplete = isDaily && rounds.length === DAILY_ROUNDS;
  // A player's first daily round is not called a record, though a first game of another mode is.
  const isRecord = score > (personalBest ?? (isDaily ? Infinity : 0));

  useEffect(() => {
    if (live && isRecord) playSound(FANFARE);
  }, [live, isRecord]);

  return (
    <ResultLayout quiz={quiz}>
      <section className="overflow-hidden rounded-2xl border border-brass bg-paper shadow-box">
        <div className="flex flex-col items-center gap-1 bg-navy px-4 py-5 text-center text-on-navy">
          <Medal
            result={(isDaily ? winsTheDay(rounds) : isRecord) ? "won" : "lost"}
            className="h-16"
          />
          <h2
            ref={adoptFocus}
            tabIndex={-1}
            className="font-display text-2xl font-bold outline-none"
          >
            {isRecord ? t.record : isComplete ? t.complete : result.over}
          </h2>
          <p className="text-5xl font-bold text-brass-light">{inDigits(score, locale)}</p>
          <p className="text-on-navy-soft">{t.pointsIn(rounds.length)}</p>
        </div>
        <div className="flex flex-col gap-3 p-3 sm:px-5">
          <Figures
            {...{ bestStreak, averageDeviation }}
            personalBest={Math.max(score, personalBest ?? 0)}
          />
          {children}
          <ResultLinks
            matchId={view.code}
            seat={0}
            replayLabel={isDaily ? t.replayTomorrow : undefined}
          />
        </div>
      </section>
    </ResultLayout>
  );
}

/** The rounds played so far, newest first, or the rules before the first. */
function SoFar({ session, quiz }: QuizProps): ReactNode {
  const t = useMessages(soloMessages);
  const rounds = roundsShown({ session, quiz });
  return (
    <section
      aria-label={t.soFar}
      className="relative min-h-0 flex-1 overflow-y-auto rounded-2xl border border-line bg-paper px-4 py-3 text-sm shadow-card"
    >
      <h2 className="font-display text-lg font-bold">{t.soFar}</h2>
      {rounds.length === 0 && (
        <p className="mt-2 text-base text-ink-soft">{t.modes[modeOf(session.view)].rules}</p>
      )}
      <Rounds reveals={rounds.toReversed()} players={quiz.players} />
    </section>
  );
}

function EndGame({ session: { view, send } }: GameScreenProps): ReactNode {
  const t = useMessages(soloMessages);
  const room = useMessages(roomMessages);
  const [asking, setAsking] = useState(false);

  function end(): void {
    setAsking(false);
    if (!view.outcome) void send({ type: "act", action: { type: "resign" } });
  }

  return (
    <>
      <IconButton label={t.end} disabled={view.outcome !== null} onClick={() => setAsking(true)}>
        <Flag />
      </IconButton>
      {asking && (
        <Confirm
          title={t.endTitle}
          yes={t.end}
          no={room.keepPlaying}
          onYes={end}
          onNo={() => setAsking(false)}
        >
          <p>{modeOf(view) === "daily" ? t.endDailyHint : t.endHint}</p>
        </Confirm>
      )}
    </>
  );
}

type FailedProps = { failure: FailureReason; hub?: string; retry(): void };

/** Says why there is no game to show, and offers a way forward. */
export function Failed({ failure, hub = "/versus", retry }: FailedProps): ReactNode {
  const t = useMessages(soloMessages);
  const app = useMessages(appMessages);
  const textOf = useFailureText();
  if (failure === "multiplayer-unavailable") return <OnlineOff />;
  if (failure === "offline") return <Unreachable retry={retry} />;

  const expired = isExpired(failure);
  return (
    <Notice
      title={expired ? t.expired : t.cannotDeal}
      hint={expired ? t.expiredHint : textOf(failure)}
    >
      {!failure.startsWith("pack-") && (
        <Button variant="primary" onClick={retry}>
          {expired ? t.newGame : app.retry}
        </Button>
      )}
      <ButtonLink href={hub}>{t.allModes}</ButtonLink>
    </Notice>
  );
}
