import type { ReactNode } from "react";
import type { Players } from "@/components/questions/players";
import { Picture } from "@/components/questions/Picture";
import { Report } from "@/components/questions/QuestionSource";
import { KIND_UI } from "@/components/questions/kinds";
import { Phrase } from "@/components/questions/kinds/Phrase";
import { QuestionText } from "@/components/questions/QuestionText";
import { useSources } from "@/components/questions/source";
import { useLocale, useMessages } from "@/hooks/useMessages";
import type { Reveal } from "@/lib/games/versus/schemas";
import { versusMessages } from "@/lib/i18n/versus";
import { answerText, figureText, Gains, isPoll, Sign } from "./Verdict";

/** Every round again: the question, its figures and their source, and what the viewer made of it. */
export function Rounds({
  reveals,
  players,
}: {
  reveals: readonly Reveal[];
  players: Players;
}): ReactNode {
  const t = useMessages(versusMessages);
  if (reveals.length === 0) return null;
  return (
    // The list takes focus, since it may hold no control and a keyboard must still scroll it.
    <ol
      tabIndex={0}
      aria-label={t.rounds}
      className="flex flex-col divide-y divide-line rounded-lg"
    >
      {reveals.map((reveal) => (
        <Round key={reveal.round} reveal={reveal} players={players} />
      ))}
    </ol>
  );
}

function Round({ reveal, players }: { reveal: Reveal; players: Players }): ReactNode {
  const t = useMessages(versusMessages);
  const locale = useLocale();
  const sourcesOf = useSources();
  const { round, question, figures, correctOptionId, explanation } = reveal;
  const kind = KIND_UI[question.type];
  const { you } = players;
  const mark = you === null ? undefined : reveal.marks[you];
  const guess = mark?.answer ? kind.guessText(mark.answer, question, locale) : [t.noAnswer];
  const miss = you !== null && kind.missText?.(reveal, you, locale);
  return (
    <li className="flex gap-3 py-2.5 leading-snug text-pretty">
      <span className="grid h-8 w-6 shrink-0 -rotate-3 place-items-center rounded-md bg-plum text-sm font-bold text-on-navy">
        {round}
      </span>
      <div className="min-w-0 flex-1 wrap-anywhere whitespace-pre-line">
        <p dir="auto" className="font-bold">
          <QuestionText text={question.text} />
        </p>
        {question.picture && <Picture picture={question.picture} on="list" />}
        {figures.length === 0 && (
          <p className="font-bold text-plum-ink">
            <Phrase pieces={answerText(reveal, locale)} />
          </p>
        )}
        {figures.map((figure) => (
          <p
            key={figure.optionId ?? figure.text}
            className={
              figure.optionId === correctOptionId ? "font-bold text-plum-ink" : "text-ink-soft"
            }
          >
            {figureText(reveal, figure, locale)}
          </p>
        ))}
        {explanation && (
          <p dir="auto" className="text-sm text-ink-soft">
            <QuestionText text={explanation} />
          </p>
        )}
        <p className="flex items-center justify-between gap-2 text-xs text-ink-soft">
          {sourcesOf(figures)} <Report question={question} />
        </p>
        {mark && (
          <p className="mt-1 flex items-center gap-1.5 text-sm">
            {!isPoll(question) && <Sign mark={mark} />}
            <span className="min-w-0 flex-1">
              {t.you}: <Phrase pieces={guess} />
              {miss && ` · ${miss}`}
            </span>
            <Gains mark={mark} />
          </p>
        )}
      </div>
    </li>
  );
}
