import type { ReactElement } from "react";
import { useMessages } from "@/hooks/useMessages";
import type { Score } from "@/lib/games/fleet/review/score";
import { verdictTexts } from "@/lib/i18n/fleet-review";
import { useFigures } from "./useFigures";

/** The luck, in hits, that fills half of its bar. */
const GREAT_LUCK = 6;

/** Undefined while it is worked out, and null for a player who never fired. */
export function Scores({ score }: { score: Score | null | undefined }): ReactElement {
  const t = useMessages(verdictTexts);
  const { percent, hits, signed } = useFigures();
  if (!score) {
    return (
      <td colSpan={2} className="text-ink-soft">
        {score === null ? t.neverFired : "…"}
      </td>
    );
  }
  const reach = Math.min(1, Math.abs(score.luck) / GREAT_LUCK) / 2;
  return (
    <>
      <td className="pr-4">
        <Meter from={0} length={score.aim} colour="bg-brass">
          {percent(score.aim)}
        </Meter>
      </td>
      <td>
        <Meter
          from={score.luck < 0 ? 0.5 - reach : 0.5}
          length={reach}
          colour={score.luck < 0 ? "bg-danger" : "bg-success"}
          centred
        >
          {signed(score.luck)}
        </Meter>
        <span className="block text-xs text-ink-soft">
          {t.hitsOf(score.hits, hits(score.expected))}
        </span>
      </td>
    </>
  );
}

type MeterProps = {
  from: number;
  length: number;
  colour: string;
  centred?: boolean;
  children: string;
};

function Meter({ from, length, colour, centred, children }: MeterProps): ReactElement {
  return (
    <span className="flex items-center gap-2">
      <b className="min-w-9 text-base leading-tight whitespace-nowrap">{children}</b>
      <span
        aria-hidden
        className="relative h-2.5 flex-1 overflow-hidden rounded-full border border-edge bg-sunken"
      >
        <span
          className={`absolute inset-y-0 ${colour}`}
          style={{ left: `${100 * from}%`, width: `${100 * length}%` }}
        />
        {centred && <span className="absolute inset-y-0 left-1/2 w-px bg-ink" />}
      </span>
    </span>
  );
}
