import type { ReactNode } from "react";
import { adoptFocus } from "@/components/ui/focus";
import { Panel } from "@/components/ui/Panel";
import { useMessages } from "@/hooks/useMessages";
import type { Reveal } from "@/lib/games/versus/schemas";
import { versusMessages } from "@/lib/i18n/versus";
import type { Cast } from "@/components/questions/cast";
import { Rounds } from "./Rounds";

type Props = {
  reveals: readonly Reveal[];
  cast: Cast;
  /** The game ended while this screen was open. */
  live: boolean;
  tv?: boolean;
  /** Shown beside the result, above the list of rounds. */
  beside?: ReactNode;
  children: ReactNode;
};

/** A finished game: its result, and every round. */
export function Aftermath({ reveals, cast, live, tv = false, beside, children }: Props): ReactNode {
  const t = useMessages(versusMessages);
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
          {beside}
          {reveals.length > 0 && (
            <Panel title={t.rounds}>
              <Rounds reveals={reveals} cast={cast} />
            </Panel>
          )}
        </div>
      </div>
    </div>
  );
}
