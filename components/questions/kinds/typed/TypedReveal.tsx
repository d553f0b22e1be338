import type { ReactNode } from "react";
import { Button } from "@/components/ui/Button";
import { adoptFocus } from "@/components/ui/focus";
import { useMessages } from "@/hooks/useMessages";
import type { TypedGuess } from "@/lib/games/questions/typed";
import { typedMessages } from "@/lib/i18n/question-controls";
import { questionMessages } from "@/lib/i18n/questions";
import motion from "../../motion.module.css";
import { QuestionText } from "../../QuestionText";
import type { RevealProps } from "../contract";
import { coloursOf, Count, Faces, Stamp } from "../marks";
import { joined, Phrase } from "../Phrase";
import { isRefusedSpelling, keyOf, spellingsIn, type Spelling } from "./spellings";

/** How many different answers are listed, besides the viewer's own. The host sees them all. */
const LISTED = 6;

/** The right answer, and what the players typed. */
export function TypedReveal({
  reveal,
  progress,
  players,
  onAccept,
}: RevealProps<TypedGuess>): ReactNode {
  const t = useMessages(typedMessages);
  const { theAnswer } = useMessages(questionMessages);
  const { told } = progress;
  const [answer = "", ...others] = reveal.accepted ?? [];
  const byHost = new Set(reveal.alsoAccepted?.map(keyOf));
  const spellings = spellingsIn(reveal);
  const isOwn = ({ seats }: Spelling): boolean => seats.some((seat) => seat === players.you);
  const listed = spellings.filter(
    (each, index) => onAccept || index < LISTED || isOwn(each) || byHost.has(keyOf(each.text)),
  );

  return (
    <div role="group" aria-label={theAnswer} className="flex flex-col gap-2">
      <div
        data-right
        className="navy-card flex max-h-40 grow flex-col justify-center px-4 py-3 text-center"
      >
        <p
          dir="auto"
          className={`leading-tight font-bold text-brass-light ${answer.length > 20 ? "text-xl md:text-3xl" : "text-3xl md:text-5xl"}`}
        >
          <span className={told ? `block ${motion.stamp}` : "invisible"}>
            <QuestionText text={answer} />
          </span>
        </p>
        {others.length > 0 && (
          <p className={`text-sm text-on-navy-soft md:text-base ${told ? "" : "invisible"}`}>
            {t.also}:{" "}
            <Phrase
              pieces={joined(
                others.map((text) => ({ text })),
                " · ",
              )}
            />
          </p>
        )}
      </div>
      <ul aria-label={t.typed} className="grid grid-cols-1 gap-1.5 md:grid-cols-2 md:text-xl">
        {listed.map((spelling) => {
          const { text, correct, seats } = spelling;
          const isAccepted = byHost.has(keyOf(text));
          return (
            <li
              key={seats[0]}
              className={`flex min-h-11 items-center gap-2 rounded-xl border-2 px-2 py-0.5 transition-colors ${coloursOf(told && correct, told && isOwn(spelling))}`}
            >
              <span className="size-6 shrink-0">
                {told && (
                  <Stamp key={`${correct}`} right={correct} label={correct ? t.right : t.refused} />
                )}
              </span>
              <p
                // The button that was pressed is gone, so its row takes the focus.
                ref={isAccepted && onAccept ? adoptFocus : undefined}
                tabIndex={-1}
                className="min-w-0 flex-1 leading-tight font-bold outline-none"
              >
                <bdi>{text}</bdi>
                {isAccepted && (
                  <span className="block text-xs text-success md:text-sm"> {t.byHost}</span>
                )}
              </p>
              <Faces seats={seats} players={players} />
              {!players.hidesOthers && <Count of={seats.length} className="text-lg md:text-xl" />}
              {onAccept && told && isRefusedSpelling({ answer: { text }, correct }) && (
                <Button
                  size="small"
                  aria-label={t.acceptThis(text)}
                  className="-mr-1 shrink-0 px-2!"
                  onClick={() => onAccept(text)}
                >
                  {t.accept}
                </Button>
              )}
            </li>
          );
        })}
      </ul>
      {listed.length < spellings.length && (
        <p className="text-center text-sm text-ink-soft md:text-base">
          {t.more(spellings.length - listed.length)}
        </p>
      )}
    </div>
  );
}
