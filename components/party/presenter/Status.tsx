// Where a lesson has got to: its question's number, the time left, and how many have answered.
import { Pause } from "lucide-react";
import { useEffect, type ReactNode } from "react";
import { useMessages } from "@/hooks/useMessages";
import { useTimeLeft } from "@/hooks/useTimeLeft";
import type { GameScreenProps } from "@/lib/client/session";
import { playSound, type SoundRecipe } from "@/lib/client/sound";
import type { Instant } from "@/lib/games/game";
import { presenterMessages } from "@/lib/i18n/presenter";
import { guessesIn } from "./Answers";
import { answeredIn, type Scene } from "./scene";

const LOW_SECONDS = 5;
const TICK: SoundRecipe = [{ wave: "sine", hertz: 880, seconds: 0.08, volume: 0.12 }];

type Props = GameScreenProps & { scene: Scene };

export function Round({ session: { view }, scene }: Props): ReactNode {
  const t = useMessages(presenterMessages);
  if (scene.name === "lobby" || scene.name === "podium") return null;
  return t.questionOf(Math.max(1, scene.state.round), Number(view.rules.rounds));
}

/** A ring that empties as the time runs out, sized by its text. With `ticks`, the last seconds sound. */
export function Clock({ session, scene, ticks }: Props & { ticks?: boolean }): ReactNode {
  const t = useMessages(presenterMessages);
  const { view, now } = session;
  if (scene.name === "lobby" || scene.name === "podium") return null;
  const { pausedAt, since } = scene.state;
  if (pausedAt !== undefined) {
    return (
      <p className="flex size-[2.2em] shrink-0 flex-col items-center justify-center rounded-full bg-brass font-bold text-on-brass">
        <Pause className="size-[0.8em] fill-current" />
        <span className="text-[0.36em]">{t.paused}</span>
      </p>
    );
  }
  const { deadline } = view;
  const isUrgent = scene.name === "question";
  return (
    deadline !== null && <Ring key={view.step} {...{ since, deadline, now, isUrgent, ticks }} />
  );
}

type RingProps = {
  since: Instant;
  deadline: Instant;
  now(): Instant;
  isUrgent: boolean;
  ticks?: boolean;
};

function Ring({ since, deadline, now, isUrgent, ticks }: RingProps): ReactNode {
  const t = useMessages(presenterMessages);
  const seconds = useTimeLeft(deadline, now) / 1000;
  const isLow = isUrgent && seconds <= LOW_SECONDS;
  useEffect(() => {
    if (ticks && isLow && seconds > 0) playSound(TICK);
  }, [ticks, isLow, seconds]);
  const colour = isLow ? "stroke-face-3" : isUrgent ? "stroke-brass" : "stroke-on-navy-soft";
  return (
    <div className="relative grid size-[2.2em] shrink-0 place-items-center font-bold tabular-nums">
      <svg viewBox="0 0 40 40" aria-hidden className="absolute -rotate-90 fill-none stroke-3">
        <circle cx={20} cy={20} r={18} className="stroke-on-navy/15" />
        <circle
          cx={20}
          cy={20}
          r={18}
          pathLength={1}
          strokeDasharray={1}
          strokeDashoffset={Math.min(0, (1000 * seconds) / Math.max(1, deadline - since) - 1)}
          className={`transition-[stroke-dashoffset] duration-300 ${colour}`}
        />
      </svg>
      <span role="timer" aria-label={t.secondsLeft} className={seconds > 99 ? "text-[0.8em]" : ""}>
        {seconds}
      </span>
    </div>
  );
}

/** One large figure, and what it counts. */
export function Tally({ session: { view }, scene }: Props): ReactNode {
  const t = useMessages(presenterMessages);

  function tally(): [number, string] | null {
    if (scene.name === "ready") return null;
    if (scene.name === "question") {
      const { count, of } = answeredIn(scene.state);
      return [count, t.answeredOf(of)];
    }
    if (scene.name === "lobby" || scene.name === "podium") {
      const count = view.players.filter(Boolean).length;
      return [count, t.players(count)];
    }
    const { reveal } = scene;
    const answered = guessesIn(reveal).length;
    if (reveal.question.type === "POLL") return [answered, t.votes(answered)];
    return [reveal.marks.filter(({ correct }) => correct).length, t.rightOf(answered)];
  }

  const [count, caption] = tally() ?? [];
  if (!caption) return <p className="font-display text-[0.5em] font-bold">{t.getReady}</p>;
  return (
    <p className="text-center leading-none font-bold">
      <span className="block text-brass-light tabular-nums">{count}</span>{" "}
      <span className="block text-[0.38em] leading-tight">{caption}</span>
    </p>
  );
}
