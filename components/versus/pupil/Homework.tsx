import { Timer } from "lucide-react";
import { useEffect, useMemo, useState, type ReactNode } from "react";
import { ContinueButton } from "@/components/ui/ContinueButton";
import { useMessages } from "@/hooks/useMessages";
import type { GameScreenProps } from "@/lib/client/session";
import { versusMessages } from "@/lib/i18n/versus";
import { pupilMessages } from "@/lib/i18n/versus-pupil";
import { PlayLayout } from "../card/layouts";
import { Stage } from "../card/Stage";
import { atLastReveal, quizOf, useQuiz, useUntilTold } from "../room/useQuiz";
import { HomeworkEnd } from "./End";
import { ownView } from "./ownView";
import { ClockLine, Interlude, News, OwnBar } from "./parts";

/** The next question can appear under the finger that answered, so it ignores taps for this long. */
const STRAY_TAP_MS = 500;

/** A pupil's attempt, one question after another. */
export function Homework({ session }: GameScreenProps): ReactNode {
  const t = useMessages(pupilMessages);
  const { next, sending } = useMessages(versusMessages);
  const { view, send } = session;
  const { own: latest, reveals } = quizOf(view);
  const done = latest?.done ?? 0;
  // With no clock, the room opens the next question at once. So the page itself holds the reveal.
  const [seen, setSeen] = useState(done);
  const isHeld = reveals.length > 0 && done > seen && view.deadline === null && !view.outcome;
  const forOne = useMemo(
    () => (isHeld ? atLastReveal(ownView(view)) : ownView(view)),
    [view, isHeld],
  );
  const quiz = useQuiz({ ...session, view: forOne });
  const { asking, reveal, progress, rules } = quiz;
  const own = useUntilTold(latest, progress);
  const takesTaps = useSettled(done);
  const isDone = view.phase === "done";
  if (view.outcome || (isDone && !isHeld)) return <HomeworkEnd view={view} />;

  const waitsToOpen = view.phase === "ready" || view.phase === "reveal";
  const isSecret = view.rules.answers === "at-close";
  const isStaged = asking !== null || reveal !== undefined;

  function goOn(): void {
    setSeen(done);
    if (waitsToOpen && !session.pending) void send({ type: "act", action: { type: "next" } });
  }

  return (
    <PlayLayout quiz={quiz}>
      <OwnBar view={view} own={own} />
      <ClockLine session={session}>
        <Progress done={done} of={rules.rounds} />
      </ClockLine>
      {isStaged ? (
        <div
          className={`relative flex min-h-0 flex-1 flex-col gap-2 md:gap-3 ${takesTaps ? "" : "pointer-events-none"}`}
        >
          <Stage quiz={quiz} corner={t.outOf(quiz.state.round, rules.rounds)} />
        </div>
      ) : (
        <Interlude>
          <Timer className="size-12 text-brass" />
          <p>{t.clockStarts}</p>
          <ContinueButton onClick={goOn}>{t.openQuestion(done + 1)}</ContinueButton>
        </Interlude>
      )}
      <News
        quiz={quiz}
        button={
          quiz.marks && <ContinueButton onClick={goOn}>{isDone ? t.finish : next}</ContinueButton>
        }
      >
        {asking?.sending
          ? sending
          : isSecret && done > seen && view.rules.secondsPerQuestion === null && t.saved(done)}
      </News>
    </PlayLayout>
  );
}

/** False for a moment after `done` changes. */
function useSettled(done: number): boolean {
  const [settled, setSettled] = useState(done);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(done), STRAY_TAP_MS);
    return () => clearTimeout(timer);
  }, [done]);
  return settled === done;
}

function Progress({ done, of }: { done: number; of: number }): ReactNode {
  const t = useMessages(pupilMessages);
  return (
    <div
      role="progressbar"
      aria-label={t.progress}
      aria-valuenow={done}
      aria-valuemax={of}
      aria-valuetext={t.outOf(done, of)}
      className="h-2 overflow-hidden rounded-full bg-line"
    >
      <div
        className="h-full bg-plum-ink transition-[width] duration-500"
        style={{ width: `${(100 * done) / of}%` }}
      />
    </div>
  );
}
