import { Check, X } from "lucide-react";
import type { ReactNode } from "react";
import { useSources } from "@/components/questions/useSources";
import { useMessages } from "@/hooks/useMessages";
import type { Reveal } from "@/lib/games/versus/schemas";
import { versusMessages } from "@/lib/i18n/versus";
import { OptionPair, optionSize } from "../card/Choices";
import type { Cast } from "@/components/questions/cast";
import motion from "@/components/questions/motion.module.css";
import { Counter } from "@/components/questions/Counter";
import { CountUp } from "@/components/questions/CountUp";
import { barShares } from "./scale";
import type { Drama } from "./useDrama";

export type RevealProps = { reveal: Reveal; drama: Drama; cast: Cast };

export function ChoiceReveal({ reveal, drama, cast }: RevealProps): ReactNode {
  const t = useMessages(versusMessages);
  const gap = drama.told && reveal.gap && (
    <p
      className={`max-w-[94%] truncate rounded-full bg-plum px-3 py-0.5 text-sm font-bold text-on-lid first-letter:uppercase md:text-base ${motion.stamp}`}
    >
      {reveal.gap}
    </p>
  );
  return (
    <OptionPair label={t.theAnswer} between={gap}>
      {(reveal.question.options ?? []).map((option) => (
        <Side key={option.id} {...{ reveal, drama, cast, option }} />
      ))}
    </OptionPair>
  );
}

function Side({
  reveal,
  drama,
  cast,
  option,
}: RevealProps & { option: { id: string; text: string } }): ReactNode {
  const t = useMessages(versusMessages);
  const sourcesOf = useSources();
  const { told } = drama;
  const index = reveal.figures.findIndex(({ optionId }) => optionId === option.id);
  const figure = reveal.figures[index];
  const share = barShares(reveal.figures)?.[index];
  const backers = reveal.marks.flatMap(({ answer }, seat) =>
    answer && "optionId" in answer && answer.optionId === option.id ? [seat] : [],
  );
  const right = option.id === reveal.correctOptionId;
  const regretted = !right && cast.you !== null && backers.includes(cast.you);
  const captioned = `line-clamp-2 md:text-xl/tight ${option.text.length > 20 ? "text-sm/[1.05]" : "text-lg/tight"}`;

  function look(): string {
    if (told && right) return "border-success bg-right-wash";
    return told && regretted
      ? `border-danger bg-wrong-wash ${motion.shake}`
      : "border-line bg-raised";
  }

  return (
    <div
      data-right={(told && right) || undefined}
      className={`relative flex min-w-0 flex-col justify-center gap-0.5 rounded-2xl border-2 px-3 leading-tight shadow-card transition-colors md:px-5 ${look()}`}
    >
      <div className="flex items-center gap-2">
        <p
          dir="auto"
          className={`min-w-0 flex-1 font-bold ${figure ? captioned : `leading-tight ${optionSize(reveal.question.options ?? [])}`}`}
        >
          {option.text}
        </p>
        <span className={`flex ${backers.length > 4 ? "-space-x-2" : "gap-0.5"}`}>
          {backers.map((seat) => (
            <Counter key={seat} cast={cast} seat={seat} />
          ))}
        </span>
        <span className="size-6 shrink-0">
          {told && (right || regretted) && (
            <span
              role="img"
              aria-label={right ? t.rightOption : t.wrongOption}
              className={`grid size-6 place-items-center rounded-full text-raised ${right ? "bg-success" : "bg-danger"} ${motion.stamp}`}
            >
              {right ? (
                <Check className="size-4" strokeWidth={4} />
              ) : (
                <X className="size-4" strokeWidth={4} />
              )}
            </span>
          )}
        </span>
      </div>
      {figure && (
        <>
          <p
            className={`leading-none font-bold text-plum-ink md:text-3xl ${figure.text.length > 24 ? "text-lg" : "text-2xl"}`}
          >
            <CountUp text={figure.text} drama={drama} />
          </p>
          {share !== undefined && (
            <div className="mt-1 h-2.5 shrink-0 rounded-full bg-ink/10">
              <div
                className={`h-full min-w-1 rounded-full ${told && right ? "bg-success" : "bg-plum-ink"} ${motion.grow}`}
                style={{ width: `${share * 100}%` }}
              />
            </div>
          )}
          <p className="truncate text-xs text-ink-soft">{sourcesOf([figure])}</p>
        </>
      )}
    </div>
  );
}
