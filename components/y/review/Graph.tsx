import { useState, type KeyboardEvent, type MouseEvent, type ReactElement } from "react";
import { useMessages } from "@/hooks/useMessages";
import type { Play } from "@/lib/games/y/play";
import type { Assessment } from "@/lib/games/y/review/assess";
import { yReviewMessages } from "@/lib/i18n/y-review";
import { StoneIcon } from "../art/Stone";
import { GLYPHS, useWords } from "./useWords";

type Props = {
  stages: readonly Play[];
  size: number;
  review: Assessment;
  seek(stage: number): void;
};

const PAGE = 10;

/** Blue's chances above the middle and Red's below. It is also a slider along the game. */
export function Graph({ stages, size, review, at, seek }: Props & { at: number }): ReactElement {
  const { chances, mistakes } = review;
  const t = useMessages(yReviewMessages);
  const words = useWords(size);
  const last = stages.length - 1;
  const go = (to: number): void => seek(Math.max(0, Math.min(to, last)));
  const across = (stage: number): string => `${(100 * stage) / last}%`;
  const curve = chances.map((blue, stage) => `${stage} ${(1 - blue).toFixed(3)}`).join("L");
  const area = `M0 .5L${curve}V.5Z`;
  const [stage, chance] = [stages[at], chances[at]];

  function point({ currentTarget, clientX }: MouseEvent): void {
    const { left, width } = currentTarget.getBoundingClientRect();
    go(Math.round((last * (clientX - left)) / width));
  }

  function press(event: KeyboardEvent): void {
    const steps = { ArrowLeft: -1, ArrowDown: -1, PageDown: -PAGE, Home: -last };
    const step = { ...steps, ArrowRight: 1, ArrowUp: 1, PageUp: PAGE, End: last }[event.key];
    if (!step || event.altKey || event.metaKey) return;
    event.preventDefault();
    go(at + step);
  }

  return (
    <div className="my-1 flex h-20 gap-2 pr-1 lg:h-28">
      <div className="flex flex-col justify-between">
        <StoneIcon seat={0} className="size-5" />
        <StoneIcon seat={1} className="size-5" />
      </div>
      <div
        role="slider"
        tabIndex={0}
        aria-label={t.chances}
        aria-valuemin={0}
        aria-valuemax={last}
        aria-valuenow={at}
        aria-valuetext={[
          stage && words.stage(stage),
          chance !== undefined && `${words.colour(0)} ${words.percent(chance)}`,
        ]
          .filter(Boolean)
          .join(". ")}
        onKeyDown={press}
        onClick={point}
        onPointerMove={(event) => event.buttons > 0 && point(event)}
        className="relative flex-1 cursor-pointer touch-pan-y rounded-sm bg-sunken select-none"
      >
        <svg aria-hidden className="absolute size-full overflow-visible">
          {chances.length > 1 &&
            ["fill-team-blue", "fill-team-red"].map((colour, half) => (
              <svg
                key={half}
                y={`${50 * half}%`}
                height="50%"
                viewBox={`0 ${half / 2} ${last} .5`}
                preserveAspectRatio="none"
              >
                <path d={area} opacity={0.55} className={colour} />
              </svg>
            ))}
          <line x2="100%" y1="50%" y2="50%" className="stroke-edge" />
          {chances.length > 1 && (
            <svg viewBox={`0 0 ${last} 1`} preserveAspectRatio="none" className="overflow-visible">
              <path
                d={`M${curve}`}
                fill="none"
                strokeWidth={1.5}
                strokeLinejoin="round"
                vectorEffect="non-scaling-stroke"
                className="stroke-ink"
              />
            </svg>
          )}
          <line
            x1={across(at)}
            x2={across(at)}
            y2="100%"
            strokeWidth={3}
            className="stroke-brass-ink"
          />
        </svg>
        {mistakes.map(({ number, grade }) => (
          <span
            key={number}
            aria-hidden
            style={{ left: across(number), top: `${100 * (1 - (chances[number] ?? 0.5))}%` }}
            className={`absolute grid -translate-1/2 place-content-center rounded-full border border-walnut-deep bg-flame text-[0.625rem] leading-none font-extrabold text-on-brass ${grade === "inaccuracy" ? "size-2" : "size-4"}`}
          >
            {grade !== "inaccuracy" && GLYPHS[grade]}
          </span>
        ))}
      </div>
    </div>
  );
}

/** The graph's data as a table. Its rows are rendered only while it is open, since each evaluation re-renders it. */
export function MoveTable({ stages, size, review, seek }: Props): ReactElement {
  const t = useMessages(yReviewMessages);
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
              const mistake = review.mistakes.find((each) => each.number === number);
              return (
                <tr key={number} className="border-t border-line">
                  <td>
                    <button
                      type="button"
                      onClick={() => seek(number)}
                      className="min-h-8 w-full rounded-sm text-left hover:underline"
                    >
                      {words.stage(stage)}{" "}
                      <b className="text-danger">{mistake && t.grades[mistake.grade]}</b>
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
