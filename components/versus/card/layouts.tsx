import type { ReactNode } from "react";
import { adoptFocus } from "@/components/ui/focus";
import { Panel } from "@/components/ui/Page";
import { useMessages } from "@/hooks/useMessages";
import { versusMessages } from "@/lib/i18n/versus";
import { Rounds } from "../reveal/Rounds";
import type { Quiz } from "../room/useQuiz";

type Props = {
  quiz: Quiz;
  /** Shown beside a round on a wide screen, and beside a result above the list of rounds. */
  side?: ReactNode;
  /** The screen is a TV, so everything grows with it. */
  tv?: boolean;
  children: ReactNode;
};

/** A game in play: one column that fills the window, and scrolls only on a phone held sideways. */
export function PlayLayout({ quiz, side, tv = false, children }: Props): ReactNode {
  return (
    <div
      data-live={quiz.progress.live || undefined}
      className={`fitted flex min-h-0 flex-1 overflow-x-hidden overflow-y-auto ${tv ? "tv" : ""}`}
    >
      <div
        className={`m-auto flex h-full max-h-180 min-h-148 w-full justify-center gap-6 px-3 py-2 md:min-h-132 md:px-6 md:py-4 ${side ? "max-w-7xl" : ""}`}
      >
        <div className="flex max-w-3xl min-w-0 flex-1 flex-col gap-2 md:gap-3">{children}</div>
        {side && <div className="flex w-80 shrink-0 flex-col gap-3 max-lg:hidden">{side}</div>}
      </div>
    </div>
  );
}

type ResultProps = Props & {
  /** The game ended while this screen was open. */
  live?: boolean;
};

/** A finished game: its result, and every round. */
export function ResultLayout({
  quiz,
  side,
  tv = false,
  live = quiz.progress.live,
  children,
}: ResultProps): ReactNode {
  const t = useMessages(versusMessages);
  const { reveals } = quiz.state;
  return (
    <div
      ref={adoptFocus}
      tabIndex={-1}
      data-live={live || undefined}
      className={`relative min-h-0 flex-1 overflow-y-auto outline-none ${tv ? "tv" : ""}`}
    >
      <div className="mx-auto flex max-w-5xl justify-center gap-3 p-3 max-md:flex-col md:items-start md:gap-6 md:p-6">
        <div className="min-w-0 md:sticky md:top-6 md:max-w-lg md:flex-1">{children}</div>
        <div className="flex min-w-0 flex-1 flex-col gap-3 empty:hidden">
          {side}
          {reveals.length > 0 && (
            <Panel title={t.rounds}>
              <Rounds reveals={reveals} players={quiz.players} />
            </Panel>
          )}
        </div>
      </div>
    </div>
  );
}
