import type { ReactNode } from "react";
import { useMessages } from "@/hooks/useMessages";
import type { OrderGuess } from "@/lib/games/questions/order";
import { orderMessages } from "@/lib/i18n/question-controls";
import { questionMessages } from "@/lib/i18n/questions";
import motion from "../../motion.module.css";
import { QuestionText } from "../../QuestionText";
import type { RevealProps } from "../contract";
import { coloursOf, Count, Stamp } from "../marks";
import { optionsOf } from "../options/words";
import { listFor, Place, ROW } from "./rows";

/** The items fall into the right order, each with where the viewer put it and how many had it there. */
export function OrderReveal({ reveal, progress, players }: RevealProps<OrderGuess>): ReactNode {
  const t = useMessages(orderMessages);
  const { theAnswer } = useMessages(questionMessages);
  const { told, suspenseMs } = progress;
  const items = optionsOf(reveal.question, reveal.correctOptionIds);
  // Two items that read the same may change places, so they are compared by their text.
  const orders = reveal.marks.map(
    ({ answer }) => answer && optionsOf(reveal.question, answer.optionIds),
  );
  const own = players.you === null ? null : orders[players.you];
  return (
    <div role="group" aria-label={theAnswer} className="flex flex-col gap-1">
      <ol className={listFor(items)}>
        {items.map(({ id, text }, place) => {
          const ownPlace = own?.findIndex((item) => item.id === id) ?? place;
          const isMistake = told && own && own[place]?.text !== text;
          const placed = orders.filter((order) => order?.[place]?.text === text);
          return (
            <li
              key={id}
              data-right={place === 0 || undefined}
              style={{ animationDelay: `${(place * suspenseMs) / items.length}ms` }}
              className={`${ROW} pr-2 shadow-card transition-colors ${isMistake ? "border-danger bg-wrong-wash" : coloursOf(told, false)} ${motion.drop}`}
            >
              <Place>{place + 1}</Place>
              <p dir="auto" className="min-w-0 flex-1 py-1">
                <QuestionText text={text} />
                {isMistake && (
                  <span className="block text-xs text-danger md:text-sm">
                    {" "}
                    {t.youHad(ownPlace + 1)}
                  </span>
                )}
              </p>
              {!players.hidesOthers && <Count of={placed.length} className="text-lg md:text-2xl" />}
              {own && (
                <span className="size-6 shrink-0">
                  {told && (
                    <Stamp right={!isMistake} label={isMistake ? t.wrongPlace : t.rightPlace} />
                  )}
                </span>
              )}
            </li>
          );
        })}
      </ol>
      {!players.hidesOthers && (
        <p className="text-center text-xs text-ink-soft md:text-sm">{t.counts}</p>
      )}
    </div>
  );
}
