import { Check, EqualApproximately, X } from "lucide-react";
import type { ReactNode } from "react";
import { KIND_UI } from "@/components/questions/kinds";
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
    if (mark.deviation === null) return mark.correct ? t.right : t.wrong;
    if (contested) return mark.correct ? t.closer : mark.lifeDelta < 0 ? t.further : t.tie;
    return { right: t.near, fair: t.fair, wrong: t.far }[gradeOf(mark)];
  }
  return (
    <span
      className={`flex flex-wrap items-center justify-center gap-x-2 gap-y-0.5 text-lg leading-none font-bold md:text-2xl ${motion.stamp}`}
    >
      <Sign mark={mark} />
      {word()} <Gains mark={mark} />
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
  return points > 0 && deviation !== null && deviation <= FAIR_DEVIATION ? "fair" : "wrong";
}

/** The right answer, the figures, their gap and the explanation, as sentences. */
export function revealText(reveal: Reveal, locale: Locale): string {
  const right = KIND_UI[reveal.question.type].rightAnswer?.(reveal);
  const answer = right && `${versusMessages[locale].theAnswer}: ${right}`;
  const figures = reveal.figures.map((figure) => figureText(reveal, figure, locale));
  return [answer, ...figures, reveal.gap, reveal.explanation].filter(Boolean).join(". ");
}

/** A true value, and its label. */
export function figureText({ question }: Reveal, figure: Figure, locale: Locale): string {
  const option = question.options?.find(({ id }) => id === figure.optionId);
  return `${option?.text ?? versusMessages[locale].theAnswer}: ${figure.text}`;
}
