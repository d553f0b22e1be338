import { ArrowUpDown, GripVertical } from "lucide-react";
import {
  useId,
  useLayoutEffect,
  useRef,
  useState,
  type KeyboardEvent,
  type ReactNode,
  type RefObject,
} from "react";
import { useMessages } from "@/hooks/useMessages";
import { prefersReducedMotion } from "@/lib/client/reducedMotion";
import type { OrderGuess } from "@/lib/games/questions/order";
import { orderMessages } from "@/lib/i18n/question-controls";
import { choiceMessages } from "@/lib/i18n/questions";
import { QuestionText } from "../../QuestionText";
import { spoken } from "../../spoken";
import type { AnsweringProps } from "../contract";
import { optionsOf } from "../options/words";
import { SendButton, useSend } from "../Send";
import { listFor, Place, ROW } from "./rows";
import { useDrag } from "./useDrag";

const SLIDE_MS = 150;
/** A longer list may not fit a phone. There a finger drags by the grip, and scrolls by the rest. */
const FITS = { items: 6, letters: 60 };

/** The items to put in order. One is dragged; or tapped, and then its new place; or moved by the arrow keys. */
export function Sorter(props: AnsweringProps<OrderGuess>): ReactNode {
  const t = useMessages(orderMessages);
  const { options: listName } = useMessages(choiceMessages);
  const { question, given, onAnswer } = props;
  const helpId = useId();
  const [arranged, setArranged] = useState<string[] | null>(null);
  const [picked, setPicked] = useState<number | null>(null);
  const [news, setNews] = useState("");
  const { list, remember } = useSlide();

  const ids = given?.optionIds ?? arranged ?? (question.options ?? []).map(({ id }) => id);
  const items = optionsOf(question, ids);
  const isOpen = onAnswer !== null && !given;
  const isPlayer = onAnswer !== null || given !== null;
  const fits = items.length <= FITS.items && items.every(({ text }) => text.length <= FITS.letters);
  useSend(props, arranged && { optionIds: arranged });
  const { held, shiftOf, listProps } = useDrag(isOpen ? move : null);

  function move(from: number, to: number): void {
    const item = items[from];
    if (!item || !items[to]) return;
    remember();
    setArranged(ids.toSpliced(from, 1).toSpliced(to, 0, item.id));
    setPicked(null);
    setNews(t.moved(spoken(item.text), to + 1, items.length));
  }

  function tap(place: number, text: string): void {
    if (picked !== null) return move(picked, place);
    setPicked(place);
    setNews(t.picked(spoken(text)));
  }

  function press(event: KeyboardEvent<HTMLElement>, place: number): void {
    if (event.key === "Escape") setPicked(null);
    const to = { ArrowUp: place - 1, ArrowDown: place + 1 }[event.key];
    // An item is moved once it has been picked up. Until then, the arrows go from item to item.
    if (to === undefined || !items[to]) return;
    event.preventDefault();
    const rows = list.current?.querySelectorAll("button");
    if (picked !== place) return rows?.[to]?.focus();
    move(place, to);
    setPicked(to);
    rows?.[to]?.scrollIntoView({ block: "nearest" });
  }

  function numberOf(place: number): number {
    if (held?.from === place) return held.to + 1;
    return place + 1 + Math.sign(shiftOf(place));
  }

  return (
    <div className="flex flex-col gap-2 pb-1">
      <ol ref={list} aria-label={listName} className={listFor(items)} {...listProps}>
        {items.map(({ id, text }, place) => {
          const isLifted = isOpen && (held ? held.from : picked) === place;
          return (
            <li
              key={id}
              style={{ translate: `0 ${shiftOf(place)}px` }}
              className={`grid grid-cols-1 ${isLifted ? "z-10" : held ? "transition-[translate]" : ""}`}
            >
              <button
                type="button"
                aria-label={`${place + 1}: ${spoken(text)}`}
                aria-pressed={isLifted}
                aria-disabled={!isOpen}
                aria-describedby={isOpen ? helpId : undefined}
                onClick={() => isOpen && tap(place, text)}
                onKeyDown={(event) => isOpen && press(event, place)}
                className={`${ROW} text-start select-none ${isLifted ? "border-brass bg-plum text-on-navy shadow-box" : "border-edge bg-raised"} ${isOpen ? `cursor-grab! shadow-key active:cursor-grabbing! ${fits ? "touch-none!" : ""}` : "cursor-default!"}`}
              >
                <Place>{isPlayer ? numberOf(place) : "?"}</Place>
                <span dir="auto" className="min-w-0 flex-1 py-1">
                  <QuestionText text={text} />
                </span>
                <span
                  className={`grid w-11 shrink-0 touch-none place-items-center self-stretch ${isOpen ? "" : "invisible"}`}
                >
                  {isLifted ? <ArrowUpDown /> : <GripVertical className="text-ink-soft" />}
                </span>
              </button>
            </li>
          );
        })}
      </ol>
      {isPlayer && (
        <div className="flex items-center gap-2">
          <p
            id={helpId}
            className="min-w-0 flex-1 text-sm leading-tight text-ink-soft md:text-base"
          >
            {isOpen && (picked === null ? t.help : t.nowPlace)}
            <span className="sr-only"> {t.keys}</span>
          </p>
          <SendButton
            sent={given !== null}
            ready={isOpen}
            className="min-w-32"
            onClick={() => isOpen && onAnswer({ optionIds: ids })}
          />
        </div>
      )}
      <p aria-live="assertive" className="sr-only">
        {news}
      </p>
    </div>
  );
}

/** After `remember`, each row of the list slides from where it was drawn to its new place. */
function useSlide(): { list: RefObject<HTMLOListElement | null>; remember(): void } {
  const list = useRef<HTMLOListElement>(null);
  const before = useRef<{ row: Element; top: number }[]>([]);
  useLayoutEffect(() => {
    for (const { row, top } of before.current.splice(0)) {
      const by = top - row.getBoundingClientRect().top;
      row.animate(
        { transform: [`translateY(${by}px)`, "none"] },
        { duration: SLIDE_MS, easing: "ease-out" },
      );
    }
  });
  return {
    list,
    remember() {
      const rows = prefersReducedMotion() ? [] : [...(list.current?.children ?? [])];
      before.current = rows.map((row) => ({ row, top: row.getBoundingClientRect().top }));
    },
  };
}
