import { useState, type ReactElement } from "react";
import { useMessages } from "@/hooks/useMessages";
import type { Play } from "@/lib/games/y/play";
import type { Assessment } from "@/lib/games/y/review/assess";
import { yReviewTexts } from "@/lib/i18n/y-review";
import { useWords } from "./useWords";

type Props = {
  stages: readonly Play[];
  size: number;
  review: Assessment;
  seek(stage: number): void;
};

/** The graph in words. It is drawn only while it is open, as a review redraws it at every step. */
export function MoveTable({ stages, size, review, seek }: Props): ReactElement {
  const t = useMessages(yReviewTexts);
  const words = useWords(size);
  const [open, setOpen] = useState(false);
  return (
    <details className="text-sm" onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary className="rounded-sm py-1 font-bold text-brass-ink">{t.everyMove}</summary>
      {open && (
        <table className="w-full text-left tabular-nums">
          <thead>
            <tr className="text-ink-soft">
              <th>{t.moveColumn}</th>
              <th className="text-right">{t.chancesOf(words.colour(0))}</th>
            </tr>
          </thead>
          <tbody>
            {stages.map((stage, number) => {
              const chance = review.chances[number];
              const slip = review.slips.find((each) => each.number === number);
              return (
                <tr key={number} className="border-t border-line">
                  <td>
                    <button
                      type="button"
                      onClick={() => seek(number)}
                      className="min-h-8 w-full rounded-sm text-left hover:underline"
                    >
                      {words.stage(stage)}{" "}
                      <b className="text-danger">{slip && t.grades[slip.grade]}</b>
                    </button>
                  </td>
                  <td className="text-right">
                    {chance === undefined ? "…" : words.percent(chance)}
                  </td>
                </tr>
              );
            })}
          </tbody>
        </table>
      )}
    </details>
  );
}
