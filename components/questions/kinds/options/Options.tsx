import { Check, Lock } from "lucide-react";
import { useRef, useState, type ReactNode } from "react";
import { useKeys } from "@/hooks/useKeys";
import { useMessages } from "@/hooks/useMessages";
import type { AskedQuestion } from "@/lib/games/questions/kinds";
import { optionMessages } from "@/lib/i18n/question-controls";
import { choiceMessages, questionMessages } from "@/lib/i18n/questions";
import { letterOf } from "@/lib/questions/packs/letters";
import motion from "../../motion.module.css";
import { QuestionText } from "../../QuestionText";
import { spoken } from "../../spoken";
import type { AnsweringProps, RevealProps } from "../contract";
import { coloursOf, Count, Faces, Stamp } from "../marks";
import { optionColour, OptionMark } from "../OptionMark";
import { SendButton, useSend } from "../Send";
import { optionForKey, shortcutsOf, type Option } from "./words";

type One = { optionId: string };
type Many = { optionIds: string[] };

const TILE =
  "relative flex min-h-11 min-w-0 items-center gap-[0.3em] rounded-xl border-2 px-[0.3em] py-1 [&_math]:[math-style:normal]";

/** The most letters, and the longest word, that half a phone's width holds. Code is wider. */
const HALF_ROW = { letters: 24, word: 10, code: 8 };

/** One tap answers: for one of several, and for a poll. */
export function PickOne({ question, given, onAnswer }: AnsweringProps<One>): ReactNode {
  const onPress = onAnswer && !given ? (optionId: string) => onAnswer({ optionId }) : null;
  return <Tiles question={question} chosen={given ? [given.optionId] : []} onPress={onPress} />;
}

/** All that apply: the player ticks some, and then sends them. */
export function TickMany(props: AnsweringProps<Many>): ReactNode {
  const { question, given, onAnswer } = props;
  const [ticked, setTicked] = useState<string[]>([]);
  const send = useSend(props, ticked.length > 0 ? { optionIds: ticked } : null);
  const toggle = (id: string): void =>
    setTicked(ticked.includes(id) ? ticked.filter((each) => each !== id) : [...ticked, id]);
  return (
    <div className="flex flex-col gap-2.5 pb-1">
      <Tiles
        question={question}
        chosen={given?.optionIds ?? ticked}
        onPress={onAnswer && !given ? toggle : null}
        onEnter={() => send?.()}
      />
      {(onAnswer || given) && (
        <SendButton sent={given !== null} ready={send !== null} onClick={() => send?.()} />
      )}
    </div>
  );
}

type TilesProps = {
  question: AskedQuestion;
  chosen: readonly string[];
  /** Null while the viewer cannot answer. */
  onPress: ((optionId: string) => void) | null;
  /** Given for tiles that are ticked, where Enter sends them. */
  onEnter?(): void;
};

function Tiles({ question: { options = [] }, chosen, onPress, onEnter }: TilesProps): ReactNode {
  const t = useMessages(choiceMessages);
  const tiles = useRef(new Map<Option, HTMLElement | null>());

  useKeys((key) => {
    const option = optionForKey(options, key);
    if (!option || !onPress) return;
    tiles.current.get(option)?.focus();
    onPress(option.id);
  });

  return (
    <div role="group" aria-label={t.options} className={gridFor(options)}>
      {options.map((option, place) => {
        const isChosen = chosen.includes(option.id);
        const isPassedOver = !onPress && chosen.length > 0 && !isChosen;
        return (
          <button
            key={option.id}
            ref={(tile) => void tiles.current.set(option, tile)}
            type="button"
            {...(onEnter
              ? { role: "checkbox", "aria-checked": isChosen }
              : { "aria-pressed": isChosen })}
            aria-label={`${letterOf(place)}: ${spoken(option.text)}`}
            // Not `disabled`, which would drop the focus.
            aria-disabled={!onPress}
            aria-keyshortcuts={shortcutsOf(place)}
            onClick={() => onPress?.(option.id)}
            onKeyDown={(event) => {
              if (!onEnter || event.key !== "Enter") return;
              event.preventDefault();
              onEnter();
            }}
            className={`${TILE} text-start font-bold text-on-navy transition-[opacity,translate] duration-100 select-none ${optionColour(place)} ${isChosen ? "border-brass-light ring-3 ring-brass" : "border-on-navy/25"} ${isPassedOver ? "opacity-45" : ""} ${onPress ? "shadow-tile hover:brightness-115 active:translate-y-0.5 active:shadow-none" : "cursor-default!"}`}
          >
            <OptionMark place={place} onTile />
            <span dir="auto" className="min-w-0 flex-1">
              <QuestionText text={option.text} />
            </span>
            {onEnter ? (
              <span
                className={`grid size-6 shrink-0 place-items-center rounded-md border-2 ${isChosen ? "border-brass-light bg-brass-light text-on-brass" : "border-on-navy bg-navy-deep/40"}`}
              >
                {isChosen && <Check className="size-5" strokeWidth={4} />}
              </span>
            ) : (
              <Lock className={`size-4 shrink-0 md:size-[1em] ${isChosen ? "" : "invisible"}`} />
            )}
          </button>
        );
      })}
    </div>
  );
}

/** Each option in its place, with a bar for the share of the players who chose it. */
export function OptionsReveal({ reveal, progress, players }: RevealProps<One | Many>): ReactNode {
  const { theAnswer } = useMessages(questionMessages);
  const { rightOption, wrongOption } = useMessages(choiceMessages);
  const t = useMessages(optionMessages);
  const { question, correctOptionIds = [] } = reveal;
  const { options = [] } = question;
  const chosen = reveal.marks.map(
    ({ answer }) => answer && ("optionIds" in answer ? answer.optionIds : [answer.optionId]),
  );
  const answered = Math.max(1, chosen.filter(Boolean).length);
  const own = players.you === null ? null : chosen[players.you];
  const isPoll = question.type === "POLL";

  function noteOn(isRight: boolean, isOwn: boolean): string | null {
    if (isPoll) return isOwn ? t.yourVote : null;
    if (question.type !== "SELECT" || !own || !progress.told) return null;
    if (isRight) return isOwn ? t.ticked : t.missed;
    return isOwn ? t.wronglyTicked : null;
  }

  return (
    <div role="group" aria-label={isPoll ? t.votes : theAnswer} className={gridFor(options)}>
      {options.map(({ id, text }, place) => {
        const seats = chosen.flatMap((ids, seat) => (ids?.includes(id) ? [seat] : []));
        const isOwn = own?.includes(id) ?? false;
        const isJudged = progress.told && !isPoll;
        const isRight = isJudged && correctOptionIds.includes(id);
        const isMistake = isJudged && isOwn && !isRight;
        const isMissed = isRight && question.type === "SELECT" && own && !isOwn;
        const note = noteOn(isRight, isOwn);
        return (
          <div
            key={id}
            data-right={isRight || undefined}
            className={`${TILE} shadow-card transition-colors ${players.hidesOthers ? "" : "pb-3 md:pb-4"} ${coloursOf(isRight, isMistake)} ${isMissed ? "border-dashed" : ""} ${isJudged && !isRight && !isMistake ? "text-ink-soft" : ""}`}
          >
            <OptionMark place={place} />
            <p dir="auto" className="min-w-0 flex-1 font-bold">
              <QuestionText text={text} />
              {note && (
                <span
                  className={`block text-xs md:text-sm ${isMistake ? "text-danger" : "text-ink-soft"}`}
                >
                  {" "}
                  {note}
                </span>
              )}
            </p>
            {!players.hidesOthers && (
              <>
                <Count of={seats.length} className="text-lg md:text-[1.15em]" />
                <span className="absolute inset-x-2 bottom-1 h-1.5 rounded-full bg-ink/10 md:h-2.5">
                  <span
                    className={`block h-full rounded-full ${isRight ? "bg-success" : "bg-plum-ink"} ${motion.grow}`}
                    style={{ width: `${(100 * seats.length) / answered}%` }}
                  />
                </span>
              </>
            )}
            <Faces
              seats={seats}
              players={players}
              className="absolute -top-2.5 right-1 origin-right scale-80"
            />
            {(isRight || isMistake) && (
              <Stamp
                right={isRight}
                label={isRight ? rightOption : wrongOption}
                className="absolute -top-2 -left-1.5"
              />
            )}
          </div>
        );
      })}
    </div>
  );
}

/** The columns and the size of text that suit the longest option. The reveal keeps them. */
function gridFor(options: readonly Option[]): string {
  const texts = options.map(({ text }) => spoken(text));
  const longest = Math.max(...texts.map(({ length }) => length));
  const longestWord = Math.max(
    ...texts.flatMap((text) => text.split(/\s/).map(({ length }) => length)),
  );
  const many = options.length > 6;
  const widestWord = options.some(({ text }) => text.includes("`")) ? HALF_ROW.code : HALF_ROW.word;

  function layout(): string {
    const paired = options.length > 3;
    if (paired && longest <= HALF_ROW.letters && longestWord <= widestWord) {
      const onPhone =
        longestWord <= 5 && (longest <= 5 || !many)
          ? "text-xl"
          : longestWord <= 8
            ? "text-base"
            : "text-[0.9375rem]";
      const wide = many
        ? "md:grid-cols-3 md:text-lg"
        : longest > 12
          ? "md:text-2xl"
          : "md:text-3xl";
      return `auto-rows-fr grid-cols-2 ${onPhone} ${wide}`;
    }
    if (longest > 140) return "grid-cols-1 text-sm md:text-base";
    const size = longest > 60 || many ? "text-sm md:text-lg" : "text-lg md:text-2xl";
    return `grid-cols-1 ${paired ? "md:grid-cols-2" : ""} ${size}`;
  }
  return `grid grow leading-[1.15] ${many ? "gap-1.5" : "gap-2 md:gap-3"} ${layout()}`;
}
