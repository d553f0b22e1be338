import { Lock } from "lucide-react";
import type { ReactNode } from "react";
import { useKeys } from "@/hooks/useKeys";
import { useMessages } from "@/hooks/useMessages";
import type { ChoiceGuess } from "@/lib/games/questions/choice";
import { choiceMessages, questionMessages } from "@/lib/i18n/questions";
import { CountUp } from "../../CountUp";
import motion from "../../motion.module.css";
import { QuestionText } from "../../QuestionText";
import { useSources } from "../../source";
import { spoken } from "../../spoken";
import type { AnsweringProps, RevealProps } from "../contract";
import { coloursOf, Count, Faces, Stamp } from "../marks";
import { OptionMark } from "../OptionMark";
import { optionForKey } from "../options/words";

/** Two options, one above the other. */
export function Pair(props: AnsweringProps<ChoiceGuess>): ReactNode {
  const t = useMessages(choiceMessages);
  const { question, given, fogged, onAnswer } = props;
  const { options = [] } = question;
  const chosen = given?.optionId;
  const onChoose = onAnswer && !given ? (optionId: string): void => onAnswer({ optionId }) : null;

  useKeys((key) => {
    const option = optionForKey(options, key);
    if (option) onChoose?.(option.id);
  });

  return (
    <OptionPair
      label={t.options}
      between={<span className="font-display font-bold text-ink-soft">{t.or}</span>}
    >
      {options.map(({ id, text }, index) => (
        <button
          key={id}
          type="button"
          // Not `disabled`, which would drop the focus.
          aria-disabled={!onChoose}
          aria-pressed={id === chosen}
          aria-label={fogged ? text : spoken(text)}
          aria-keyshortcuts={`${index + 1}`}
          onClick={() => onChoose?.(id)}
          className={`relative flex size-full items-center gap-3 overflow-hidden rounded-2xl border-2 px-3 leading-tight font-bold select-none md:px-5 ${optionSize(options)} ${id === chosen ? "border-brass bg-plum text-on-navy" : "border-edge bg-raised"} ${onChoose ? "shadow-key hover:border-plum-ink hover:bg-plum-wash active:translate-y-0.5 active:shadow-none" : "cursor-default!"}`}
        >
          {fogged && <span className={`absolute inset-0 ${motion.fog}`} />}
          <span aria-hidden className="relative">
            <OptionMark place={index} onTile={id === chosen}>
              {id === chosen ? <Lock className="size-4" /> : index + 1}
            </OptionMark>
          </span>
          <span
            dir="auto"
            className={`relative min-w-0 flex-1 text-balance ${text.length > 60 ? "" : "pr-8"} wrap-anywhere ${fogged ? "tracking-wider italic" : ""}`}
          >
            {fogged ? text : <QuestionText text={text} />}
          </span>
        </button>
      ))}
    </OptionPair>
  );
}

export function PairReveal({ reveal, progress, players }: RevealProps<ChoiceGuess>): ReactNode {
  const t = useMessages(questionMessages);
  const gap = progress.told && reveal.gap && (
    <p
      className={`max-w-[94%] truncate rounded-full bg-plum px-3 py-0.5 text-sm font-bold text-on-navy first-letter:uppercase md:text-base ${motion.stamp}`}
    >
      {reveal.gap}
    </p>
  );
  return (
    <OptionPair label={t.theAnswer} between={gap}>
      {(reveal.question.options ?? []).map((option) => (
        <RevealedOption key={option.id} {...{ reveal, progress, players, option }} />
      ))}
    </OptionPair>
  );
}

function RevealedOption({
  reveal,
  progress,
  players,
  option,
}: Omit<RevealProps<ChoiceGuess>, "onAccept"> & {
  option: { id: string; text: string };
}): ReactNode {
  const t = useMessages(choiceMessages);
  const sourcesOf = useSources();
  const { told } = progress;
  const index = reveal.figures.findIndex(({ optionId }) => optionId === option.id);
  const figure = reveal.figures[index];
  const share = barShares(reveal.figures)?.[index];
  const choosers = reveal.marks.flatMap(({ answer }, seat) =>
    answer?.optionId === option.id ? [seat] : [],
  );
  const right = option.id === reveal.correctOptionId;
  const isOwnMistake = !right && players.you !== null && choosers.includes(players.you);
  const captioned = `line-clamp-2 md:text-xl/tight ${option.text.length > 20 ? "text-sm/[1.05]" : "text-lg/tight"}`;

  return (
    <div
      data-right={(told && right) || undefined}
      className={`relative flex min-w-0 flex-col justify-center gap-0.5 rounded-2xl border-2 px-3 leading-tight shadow-card transition-colors md:px-5 ${coloursOf(told && right, told && isOwnMistake)}`}
    >
      <div className="flex items-center gap-2">
        <p
          dir="auto"
          className={`min-w-0 flex-1 font-bold ${figure ? captioned : `leading-tight ${optionSize(reveal.question.options ?? [])}`}`}
        >
          <QuestionText text={option.text} />
        </p>
        <Faces seats={choosers} players={players} />
        {reveal.marks.length > 2 && <Count of={choosers.length} className="text-lg md:text-2xl" />}
        <span className="size-6 shrink-0">
          {told && (right || isOwnMistake) && (
            <Stamp right={right} label={right ? t.rightOption : t.wrongOption} />
          )}
        </span>
      </div>
      {figure && (
        <>
          <p
            className={`leading-none font-bold text-plum-ink md:text-3xl ${figure.text.length > 24 ? "text-lg" : "text-2xl"}`}
          >
            <CountUp text={figure.text} progress={progress} />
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

type OptionPairProps = { label: string; between: ReactNode; children: ReactNode[] };

/** Both options get the text size that suits the longer. Only a pack's are long enough to shrink. */
function optionSize(options: readonly { text: string }[]): string {
  const longest = Math.max(...options.map(({ text }) => text.length));
  if (longest > 140) return "py-2 text-sm md:text-lg";
  return longest > 60 ? "py-2 text-base md:text-xl" : "text-xl md:text-3xl";
}

/** The options keep the same places while they are asked and while they are revealed. */
function OptionPair({ label, between, children: [first, second] }: OptionPairProps): ReactNode {
  return (
    <div
      role="group"
      aria-label={label}
      className="grid h-full grid-cols-1 grid-rows-[minmax(0,1fr)_2.25rem_minmax(0,1fr)]"
    >
      {first}
      <div className="flex items-center gap-3 before:h-px before:flex-1 before:bg-brass after:h-px after:flex-1 after:bg-brass empty:gap-0">
        {between}
      </div>
      {second}
    </div>
  );
}

type Figure = { readonly value: number; readonly text: string };

/** Each bar's share of the longest. Null for years and negative values, where a length means nothing. */
export function barShares(figures: readonly Figure[]): number[] | null {
  // A year is the only figure that is written without a unit.
  const isYear = ({ value, text }: Figure): boolean => text === String(value);
  if (figures.every(isYear) || figures.some(({ value }) => value < 0)) return null;
  const most = Math.max(...figures.map(({ value }) => value));
  return most > 0 ? figures.map(({ value }) => value / most) : null;
}
