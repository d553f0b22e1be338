import { Flag, LayoutGrid } from "lucide-react";
import { useState, type ReactNode } from "react";
import { Dealt } from "@/components/questions/Dealt";
import { inDigits } from "@/components/questions/numbers";
import { packNameIn } from "@/components/questions/source";
import { GameMenu } from "@/components/room/GameMenu";
import { ButtonLink, IconButton } from "@/components/ui/Button";
import { ContinueButton } from "@/components/ui/ContinueButton";
import { Confirm } from "@/components/ui/Dialog";
import { Frame } from "@/components/ui/Frame";
import { Name } from "@/components/ui/Name";
import { useLocale, useMessages } from "@/hooks/useMessages";
import type { GameScreenProps } from "@/lib/client/session";
import { roomMessages } from "@/lib/i18n/room";
import { versusMessages } from "@/lib/i18n/versus";
import { soloMessages } from "@/lib/i18n/versus-solo";
import { useSettings } from "@/store/settings";
import HowToPlay from "../HowToPlay";
import { Rounds } from "../reveal/Rounds";
import { Verdict } from "../reveal/Verdict";
import { atLastReveal, quizOf } from "../room/quizOf";
import { useQuiz, type QuizProps } from "../room/useQuiz";
import { modeOf, roundsShown, SoloRound } from "./SoloRound";
import { Summary } from "./Summary";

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
      <Dealt key={view.code} rules={view.rules} game={{ matchId: view.code }}>
        <SoloPlay {...props} />
      </Dealt>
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
    cast: { names: [name || t.you], you: 0 },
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
      <Rounds reveals={rounds.toReversed()} cast={quiz.cast} />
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
