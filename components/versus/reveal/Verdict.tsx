import { ChartBar, Check, EqualApproximately, X } from "lucide-react";
import type { ReactNode } from "react";
import { KIND_UI } from "@/components/questions/kinds";
import { joined, type Pieces } from "@/components/questions/kinds/Phrase";
import motion from "@/components/questions/motion.module.css";
import { inShort } from "@/components/questions/numbers";
import { useLocale, useMessages } from "@/hooks/useMessages";
import type { Locale } from "@/lib/games/game";
import type { Reveal } from "@/lib/games/versus/schemas";
import { versusMessages } from "@/lib/i18n/versus";
import { Heart } from "../art/Emblem";

type Mark = Reveal["marks"][number];
type Figure = Reveal["figures"][number];
type Grade = "right" | "fair" | "wrong";

/** A guess that scores and is off by at most this percentage is graded fair, not wrong. */
const FAIR_DEVIATION = 50;

const SIGNS = {
  right: { Icon: Check, colour: "text-success" },
  fair: { Icon: EqualApproximately, colour: "text-ink-soft" },
  wrong: { Icon: X, colour: "text-danger" },
};

const VERDICT = `flex flex-wrap items-center justify-center gap-x-2 gap-y-0.5 text-lg leading-none font-bold md:text-2xl ${motion.stamp}`;

/** How a round went for the viewer, in a word. If `contested`, a guess only has to beat the rival's. */
export function Verdict({
  mark,
  contested = false,
}: {
  mark: Mark;
  contested?: boolean;
}): ReactNode {
  const t = useMessages(versusMessages).verdicts;
  function word(): string {
    if (!mark.answer) return t.late;
    if (mark.deviation === null)
      return { right: t.right, fair: t.partly, wrong: t.wrong }[gradeOf(mark)];
    if (contested) return mark.correct ? t.closer : mark.lifeDelta < 0 ? t.further : t.tie;
    return { right: t.near, fair: t.fair, wrong: t.far }[gradeOf(mark)];
  }
  return (
    <span className={VERDICT}>
      <Sign mark={mark} />
      {word()} <Gains mark={mark} />
    </span>
  );
}

/** A poll has votes, and no verdict. */
export function isPoll({ type }: Reveal["question"]): boolean {
  return KIND_UI[type].votes !== undefined;
}

/** What stands in for the verdict after a poll. */
export function Voted({ mark }: { mark: Mark }): ReactNode {
  const t = useMessages(versusMessages).verdicts;
  return (
    <span className={VERDICT}>
      <ChartBar className="size-[1.1em] shrink-0 text-plum-ink" />
      {mark.answer ? t.voted : t.notVoted}
    </span>
  );
}

export function Sign({ mark }: { mark: Mark }): ReactNode {
  const { Icon, colour } = SIGNS[gradeOf(mark)];
  return <Icon strokeWidth={3.5} className={`size-[1.1em] shrink-0 ${colour}`} />;
}

/** The points and lives that a round gave or took. */
export function Gains({ mark: { points, lifeDelta } }: { mark: Mark }): ReactNode {
  const t = useMessages(versusMessages);
  const locale = useLocale();
  return (
    <span className="flex shrink-0 items-center gap-1.5 font-bold tabular-nums">
      {points > 0 && <span className="text-success">+{inShort(points, locale)}</span>}
      {lifeDelta !== 0 && (
        <span
          role="img"
          aria-label={t.lifeChange(lifeDelta)}
          className={`flex items-center gap-0.5 ${lifeDelta > 0 ? "text-success" : "text-danger"}`}
        >
          {lifeDelta > 0 ? "+" : "−"}
          {inShort(Math.abs(lifeDelta), locale)}
          <Heart full className="size-[0.8em]" />
        </span>
      )}
    </span>
  );
}

export function gradeOf({ correct, points, deviation }: Mark): Grade {
  if (correct) return "right";
  return points > 0 && (deviation ?? 0) <= FAIR_DEVIATION ? "fair" : "wrong";
}

/** The right answer or a poll's votes, after its label. Empty where the figures say it all. */
export function answerText(reveal: Reveal, locale: Locale): Pieces {
  const t = versusMessages[locale];
  const kind = KIND_UI[reveal.question.type];
  if (kind.votes) return [`${t.votes}: `, ...kind.votes(reveal)];
  return kind.rightAnswer ? [`${t.theAnswer}: `, ...kind.rightAnswer(reveal, locale)] : [];
}

/** The right answer, the figures, their gap and the explanation, as sentences. */
export function revealText(reveal: Reveal, locale: Locale): Pieces {
  const { figures, gap, explanation } = reveal;
  const answer = answerText(reveal, locale);
  const others = joined(
    [
      ...figures.map((figure) => figureText(reveal, figure, locale)),
      ...(gap ? [gap] : []),
      ...(explanation ? [{ text: explanation }] : []),
    ],
    ". ",
  );
  return answer.length > 0 && others.length > 0
    ? [...answer, ". ", ...others]
    : [...answer, ...others];
}

/** A true value, and its label. */
export function figureText({ question }: Reveal, figure: Figure, locale: Locale): string {
  const option = question.options?.find(({ id }) => id === figure.optionId);
  return `${option?.text ?? versusMessages[locale].theAnswer}: ${figure.text}`;
}
