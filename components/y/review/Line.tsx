import type { ReactElement } from "react";
import { useMessages } from "@/hooks/useMessages";
import type { Play } from "@/lib/games/y/play";
import type { Place } from "@/lib/games/y/review/line";
import { yReviewTexts } from "@/lib/i18n/y-review";
import { useWords } from "./useWords";

type Props = { path: readonly Play[]; place: Place; size: number; seek(stage: number): void };

/** The moves of a line of one's own. A roll is a step too, but no move. */
export function Line({ path, place: { from, at }, size, seek }: Props): ReactElement {
  const t = useMessages(yReviewTexts);
  const words = useWords(size);
  return (
    <div
      role="group"
      aria-label={t.line}
      className="flex flex-wrap gap-x-0.5 px-1 text-sm tabular-nums"
    >
      {path.map(({ moves }, stage) => {
        const move = moves.at(-1);
        if (stage <= from || !move || moves.length === path[stage - 1]?.moves.length) return null;
        return (
          <button
            key={stage}
            type="button"
            aria-current={stage === at}
            onClick={() => seek(stage)}
            className="min-h-8 rounded-lg px-1.5 hover:bg-sunken aria-[current=true]:bg-paper aria-[current=true]:ring-1 aria-[current=true]:ring-edge"
          >
            <span className="text-ink-soft">{moves.length}.</span> <b>{words.move(move)}</b>
          </button>
        );
      })}
    </div>
  );
}
