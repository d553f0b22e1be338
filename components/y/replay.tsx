import { createContext, use, useEffect, useMemo, useRef, type ReactNode } from "react";
import type { Replayer, ReplayProps } from "@/components/catalog/contract";
import { yView } from "@/lib/games/y/schemas";
import { Browsing, type LineProps } from "./match/MoveList";
import Screen from "./Screen";

const Shown = createContext<{ moves: number; show(moves: number): void } | null>(null);

/** A line of the move list. Only the current one is a tab stop, as the arrow keys step through the game. */
function Line({ from, to, children }: LineProps): ReactNode {
  const { moves = 0, show } = use(Shown) ?? {};
  const current = from < moves && moves <= to;
  const line = useRef<HTMLButtonElement>(null);
  useEffect(() => {
    if (current) line.current?.scrollIntoView({ block: "nearest" });
  }, [current]);
  return (
    <button
      ref={line}
      type="button"
      tabIndex={current ? 0 : -1}
      aria-current={current}
      onClick={() => show?.(to)}
      className={`mr-2 -ml-1.5 flex min-h-7 flex-1 items-center gap-2 rounded-lg px-1.5 text-left ${current ? "bg-raised font-bold ring-2 ring-brass" : "font-normal hover:bg-sunken"}`}
    >
      {children}
    </button>
  );
}

function ReplayScreen({ session, steps, goTo }: ReplayProps): ReactNode {
  const { counts, browsing } = useMemo(() => {
    const states = steps.map(({ state }) => yView.parse(state));
    return {
      counts: states.map(({ moves }) => moves.length),
      browsing: { end: states.at(-1), Line },
    };
  }, [steps]);
  const shown = {
    moves: counts[steps.indexOf(session.view)] ?? 0,
    show: (moves: number) => goTo(counts.indexOf(moves)),
  };
  return (
    <Browsing value={browsing}>
      <Shown value={shown}>
        <Screen session={session} />
      </Shown>
    </Browsing>
  );
}

export const replay: Partial<Replayer> = { Screen: ReplayScreen };
