// A question's answers, for a whole room to read. Every size is in `em`, to follow the screen's.
import { Check, Hash, Keyboard, X } from "lucide-react";
import type { ReactNode } from "react";
import { KIND_UI } from "@/components/questions/kinds";
import { Count } from "@/components/questions/kinds/marks";
import { optionColour, OptionMark } from "@/components/questions/kinds/OptionMark";
import { optionsOf, type Option } from "@/components/questions/kinds/options/words";
import { isRefusedSpelling, spellingsIn } from "@/components/questions/kinds/typed/spellings";
import motion from "@/components/questions/motion.module.css";
import { QuestionText } from "@/components/questions/QuestionText";
import { useLocale, useMessages } from "@/hooks/useMessages";
import type { AskedQuestion } from "@/lib/games/questions/kinds";
import type { Reveal } from "@/lib/games/versus/schemas";
import { presenterMessages } from "@/lib/i18n/presenter";
import { orderMessages, typedMessages } from "@/lib/i18n/question-controls";
import { choiceMessages, questionMessages } from "@/lib/i18n/questions";

const TILE =
  "relative flex min-w-0 items-center gap-[0.35em] rounded-[0.4em] border-[0.08em] px-[0.35em] py-[0.2em] font-bold [&_math]:[math-style:normal]";

/** The options of an open question, or else how to answer it. */
export function Choices({ question }: { question: AskedQuestion }): ReactNode {
  const t = useMessages(presenterMessages);
  const { options: label } = useMessages(choiceMessages);
  const { options, type, unit } = question;
  if (!options) {
    const Icon = type === "NUMERIC" ? Hash : Keyboard;
    return (
      <p className="navy-card flex grow flex-col items-center justify-center gap-[0.3em] p-[0.6em] text-center font-bold text-balance">
        <Icon className="size-[1.6em] text-brass-light" />
        {type === "NUMERIC" ? t.typeNumber : t.typeAnswer}
        {unit && <bdi className="text-brass-light">{unit}</bdi>}
      </p>
    );
  }
  return (
    <Grid label={label} count={options.length}>
      {options.map(({ id, text }, place) => (
        <li
          key={id}
          className={`${TILE} border-on-navy/25 text-on-navy shadow-tile ${type === "ORDER" ? "bg-navy px-[0.6em]" : optionColour(place)}`}
        >
          {type !== "ORDER" && <Mark question={question} place={place} onTile />}
          <Text>{text}</Text>
        </li>
      ))}
    </Grid>
  );
}

type SpreadProps = {
  reveal: Reveal;
  onAccept(text: string): void;
  /** How many different typed answers are listed. */
  mostSpellings: number;
  /** Shown if there are more than those. */
  more?(count: number): ReactNode;
};

/** The right answer, and how many gave each one. */
export function Spread(props: SpreadProps): ReactNode {
  const { reveal } = props;
  if (reveal.question.type === "ORDER") return <Places reveal={reveal} />;
  if (reveal.question.options) return <Votes reveal={reveal} />;
  return reveal.accepted ? <Spellings {...props} /> : <Guesses reveal={reveal} />;
}

function Votes({ reveal }: { reveal: Reveal }): ReactNode {
  const { theAnswer } = useMessages(questionMessages);
  const { question, correctOptionIds = [], figures } = reveal;
  const { options = [] } = question;
  const chosen = guessesIn(reveal).map((guess) =>
    "optionIds" in guess ? guess.optionIds : "optionId" in guess ? [guess.optionId] : [],
  );
  return (
    <Grid label={theAnswer} count={options.length}>
      {options.map(({ id, text }, place) => (
        <Bar
          key={id}
          count={chosen.filter((ids) => ids.includes(id)).length}
          of={chosen.length}
          right={question.type === "POLL" ? null : correctOptionIds.includes(id)}
        >
          <Mark question={question} place={place} />
          <Text note={figures.find(({ optionId }) => optionId === id)?.text}>{text}</Text>
        </Bar>
      ))}
    </Grid>
  );
}

function Places({ reveal }: { reveal: Reveal }): ReactNode {
  const { theAnswer } = useMessages(questionMessages);
  const { counts } = useMessages(orderMessages);
  const items = optionsOf(reveal.question, reveal.correctOptionIds);
  const orders = guessesIn(reveal).map((guess): Option[] =>
    "optionIds" in guess ? optionsOf(reveal.question, guess.optionIds) : [],
  );
  return (
    <>
      <Grid label={theAnswer} count={items.length} inOrder>
        {items.map(({ id, text }, place) => (
          <Bar
            key={id}
            // Two items that read the same may change places, so they are compared by their text.
            count={orders.filter((order) => order[place]?.text === text).length}
            of={orders.length}
            right={null}
          >
            <span className="grid size-[1.4em] shrink-0 place-items-center rounded-full bg-success text-raised">
              {place + 1}
            </span>
            <Text>{text}</Text>
          </Bar>
        ))}
      </Grid>
      <p className="text-center text-[0.6em] text-ink-soft">{counts}</p>
    </>
  );
}

function Guesses({ reveal }: { reveal: Reveal }): ReactNode {
  const t = useMessages(presenterMessages);
  const { question, figures, marks } = reveal;
  const locale = useLocale();
  const margin = KIND_UI[question.type].hint?.(question, locale);
  const [truth] = figures;
  if (!truth) return null;
  const sides = marks.flatMap(({ answer, correct }) => {
    if (!answer || !("value" in answer)) return [];
    return correct ? "right" : answer.value < truth.value ? "low" : "high";
  });
  return (
    <>
      <Truth note={margin}>{truth.text}</Truth>
      <Grid label={t.guesses} count={3} inOrder>
        {(["low", "right", "high"] as const).map((side) => (
          <Bar
            key={side}
            count={sides.filter((each) => each === side).length}
            of={sides.length}
            right={side === "right"}
          >
            <p className="flex-1">{t.sides[side]}</p>
          </Bar>
        ))}
      </Grid>
    </>
  );
}

function Spellings({ reveal, onAccept, mostSpellings, more }: SpreadProps): ReactNode {
  const t = useMessages(typedMessages);
  const [answer = "", ...others] = reveal.accepted ?? [];
  const marks = reveal.marks.map((mark) => ({
    ...mark,
    answer: mark.answer && "text" in mark.answer ? mark.answer : null,
  }));
  const spellings = spellingsIn({ marks });
  const listed = spellings.slice(0, mostSpellings);
  const answered = guessesIn(reveal).length;
  return (
    <>
      <Truth note={others.length > 0 ? `${t.also}: ${others.join(" · ")}` : null}>{answer}</Truth>
      <Grid label={t.typed} count={listed.length}>
        {listed.map(({ text, correct, seats }) => (
          <Bar key={seats[0]} count={seats.length} of={answered} right={correct}>
            <p className="min-w-0 flex-1 wrap-anywhere">
              <bdi>{text}</bdi>
            </p>
            {isRefusedSpelling({ answer: { text }, correct }) && (
              <button
                type="button"
                aria-label={t.acceptThis(text)}
                onClick={() => onAccept(text)}
                className="min-h-9 shrink-0 rounded-lg border border-edge bg-raised px-2 text-sm text-ink shadow-key hover:bg-sunken"
              >
                {t.accept}
              </button>
            )}
          </Bar>
        ))}
      </Grid>
      {listed.length < spellings.length && more?.(spellings.length - listed.length)}
    </>
  );
}

export function guessesIn({ marks }: Reveal): NonNullable<Reveal["marks"][number]["answer"]>[] {
  return marks.flatMap(({ answer }) => answer ?? []);
}

type GridProps = { label: string; count: number; inOrder?: boolean; children: ReactNode };

/** Many items take two columns where there is room. Those `inOrder` are read downwards. */
function Grid({ label, count, inOrder, children }: GridProps): ReactNode {
  const isSplit = count > (inOrder ? 6 : 3);
  const downwards = "@min-[32rem]:grid-flow-col @min-[32rem]:grid-rows-6";
  return (
    <div className="@container flex grow flex-col">
      <ul
        aria-label={label}
        className={`grid grow grid-cols-1 gap-[0.3em] ${isSplit ? "@min-[32rem]:grid-cols-2" : ""} ${isSplit && inOrder ? downwards : ""}`}
      >
        {children}
      </ul>
    </div>
  );
}

type MarkProps = { question: AskedQuestion; place: number; onTile?: boolean };

/** Phones number a pair of options, and letter any more. */
function Mark({ question, ...mark }: MarkProps): ReactNode {
  return <OptionMark {...mark}>{question.type === "BINARY" ? mark.place + 1 : null}</OptionMark>;
}

function Text({ note, children }: { note?: string; children: string }): ReactNode {
  return (
    <p dir="auto" className="min-w-0 flex-1">
      <QuestionText text={children} />
      {note && <span className="block text-[0.7em]"> {note}</span>}
    </p>
  );
}

function Truth({ note, children }: { note?: string | null; children: string }): ReactNode {
  return (
    <div className="navy-card px-[0.8em] py-[0.4em] text-center">
      <p dir="auto" className="text-[1.4em] font-bold text-brass-light">
        {children}
      </p>
      {note && <p className="text-[0.65em] text-on-navy-soft">{note}</p>}
    </div>
  );
}

type BarProps = {
  count: number;
  of: number;
  /** Null for an answer that is not judged, as in a poll. */
  right: boolean | null;
  children: ReactNode;
};

/** An answer, filled as far as the share who gave it. */
function Bar({ count, of, right, children }: BarProps): ReactNode {
  const t = useMessages(presenterMessages);
  const Verdict = right ? Check : X;
  return (
    <li
      data-right={right || undefined}
      className={`${TILE} isolate overflow-hidden ${right ? "border-success bg-right-wash" : "border-line bg-raised"} ${right === false ? "text-ink-soft" : ""}`}
    >
      <span
        className={`absolute inset-y-0 left-0 -z-10 border-b-[0.18em] ${right ? "border-success bg-success/20" : "border-plum-ink bg-plum-ink/15"} ${motion.grow}`}
        style={{ width: `${(100 * count) / Math.max(1, of)}%` }}
      />
      {children}
      <Count of={count} />
      {right !== null && (
        <Verdict
          role="img"
          aria-label={right ? t.right : t.wrong}
          strokeWidth={4}
          className={`size-[1.1em] shrink-0 rounded-full p-[0.15em] ${right ? `bg-success text-raised ${motion.stamp}` : ""}`}
        />
      )}
    </li>
  );
}
