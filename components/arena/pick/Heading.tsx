import type { ReactNode } from "react";
import { Countdown } from "@/components/room/Countdown";
import { adoptFocus } from "@/components/ui/focus";
import type { ArenaProps } from "../match";

type Props = ArenaProps & { title: string; calm: boolean };

/** What is happening before the duels, and for how long. */
export function Heading({ session: { view, now }, arena, title, calm }: Props): ReactNode {
  return (
    <div className="shrink-0">
      <h2
        // While there is a choice to make, the focus is on it.
        ref={calm ? adoptFocus : undefined}
        tabIndex={-1}
        className="truncate text-center font-display text-lg font-bold outline-none md:text-3xl"
      >
        {title}
      </h2>
      <div className="h-5">
        {view.deadline !== null && (
          <Countdown
            since={arena.since}
            deadline={view.deadline}
            now={now}
            calm={calm}
            accent="bg-meadow-ink"
          />
        )}
      </div>
    </div>
  );
}
