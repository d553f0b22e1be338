import {
  createContext,
  memo,
  use,
  useEffect,
  useRef,
  type ComponentType,
  type ReactElement,
  type ReactNode,
} from "react";
import { useMessages } from "@/hooks/useMessages";
import type { Seat } from "@/lib/games/game";
import { nameOf } from "@/lib/games/y/board";
import type { YView } from "@/lib/games/y/schemas";
import { yMatchMessages } from "@/lib/i18n/y";
import { StoneIcon } from "../art/Stone";

/** A line of the move list, which holds the moves with indexes from `from` up to but not including `to`. */
export type LineProps = { from: number; to: number; children: ReactNode };

function Plain({ children }: LineProps): ReactNode {
  return children;
}

/** Provided by a replay, so that the list shows the whole game (`end`) and each `Line` seeks to its position. */
export const Browsing = createContext<{ end?: YView; Line: ComponentType<LineProps> }>({
  Line: Plain,
});

type EntryProps = { index: number; seat: Seat; name: string };

/** One move. Every move has its own number, as in a replay and a review. */
const Entry = memo(function Entry({ index, seat, name }: EntryProps): ReactElement {
  const { Line } = use(Browsing);
  return (
    <li className="flex items-center gap-2 last:font-bold">
      <Line from={index} to={index + 1}>
        <span className="w-7 text-sm font-normal text-ink-soft">{index + 1}.</span>
        <StoneIcon seat={seat} className="size-5" />
        {name}
      </Line>
    </li>
  );
});

/** The list of moves. A variant whose turns are not single alternating stones passes its own list as children. */
export function MoveList({ state, children }: { state: YView; children: ReactNode }): ReactElement {
  const t = useMessages(yMatchMessages);
  const { end } = use(Browsing);
  const { moves, first, yen } = end ?? state;
  const sheet = useRef<HTMLElement>(null);
  useEffect(() => {
    if (!end) sheet.current?.scrollTo(0, sheet.current.scrollHeight);
  }, [end, moves.length]);

  return (
    <section
      ref={sheet}
      tabIndex={0}
      aria-label={t.moves}
      className="min-h-0 flex-1 overflow-y-auto rounded-xl border border-line bg-paper px-4 py-3 shadow-card"
    >
      <h2 className="mb-2 eyebrow text-brass-ink">{t.moves}</h2>
      {moves.length === 0 ? (
        <p className="text-sm text-ink-soft">{t.noMoves}</p>
      ) : (
        (children ?? (
          <ol className="grid grid-cols-2 gap-y-0.5 tabular-nums">
            {moves.map((move, index) => (
              <Entry
                key={index}
                index={index}
                seat={(first + index) % 2}
                name={move.type === "swap" ? t.swapMove : nameOf(yen.size, move)}
              />
            ))}
          </ol>
        ))
      )}
    </section>
  );
}
