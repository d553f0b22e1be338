import type { ReactElement, ReactNode } from "react";
import type { ReviewProps } from "@/components/catalog/contract";
import { Card } from "@/components/review/parts";
import { playerName } from "@/components/room/seated";
import { Name } from "@/components/ui/Name";
import { useMessages } from "@/hooks/useMessages";
import { causeOf, scoreOf, type Score } from "@/lib/games/fleet/review/score";
import type { JudgedVolley } from "@/lib/games/fleet/review/volleys";
import { FORFEITS, rivalOf, type Seat } from "@/lib/games/game";
import { shotVerdictMessages } from "@/lib/i18n/fleet-review";
import { useFigures } from "./useFigures";

type Props = ReviewProps & {
  /** The judged volleys by seat, or null until all have been judged. */
  volleys: readonly JudgedVolley[][] | null;
  nameOf(seat: Seat): string;
  /** What stands in for the verdict until there is one. */
  children: ReactNode;
};

/** Why the match went as it did: each player's aim, and their luck. */
export function Summary({ view, seat, volleys, nameOf, children }: Props): ReactElement {
  const t = useMessages(shotVerdictMessages);
  const scores = volleys?.map(scoreOf) ?? [];
  const winner = view.outcome?.winners[0] ?? 0;
  const side = seat === null ? "watched" : seat === winner ? "won" : "lost";

  function verdict(): string {
    const forfeit = FORFEITS.find((reason) => reason === view.outcome?.reason);
    if (forfeit) return `${t.forfeits[forfeit]} ${t.soFar}`;
    const [winning, losing] = [scores[winner], scores[rivalOf(winner)]];
    const cause = winning && losing ? causeOf(winning, losing) : "unanswered";
    return t.causes[cause][side === "won" ? "you" : "they"];
  }

  return (
    <Card>
      <h2 className="truncate font-display text-lg font-bold">
        {side === "watched" ? t.why(playerName(view, winner)) : t[side]}
      </h2>
      <div className="grid min-h-12 content-center">
        {children}
        {volleys && <p className="leading-snug">{verdict()}</p>}
      </div>
      <table className="mt-1 w-full table-fixed text-sm tabular-nums">
        <thead className="text-left">
          <tr>
            <th scope="col" className="w-[28%]">
              <span className="sr-only">{t.player}</span>
            </th>
            <th scope="col">{t.aim}</th>
            <th scope="col" className="w-[42%]">
              {t.luck}
            </th>
          </tr>
        </thead>
        <tbody>
          {[seat ?? 0, rivalOf(seat ?? 0)].map((each) => (
            <tr key={each} className="h-12 border-t border-line">
              <th scope="row" className="pr-2 text-left">
                <Name>{nameOf(each)}</Name>
              </th>
              <Scores score={scores[each]} />
            </tr>
          ))}
        </tbody>
      </table>
      <p className="border-t border-line pt-1.5 text-xs text-ink-soft">{t.meaning}</p>
    </Card>
  );
}

/** The luck, in hits, that fills half of its bar. */
const GREAT_LUCK = 6;

/** One player's aim and luck. `score` is undefined while pending, and null if they never fired. */
function Scores({ score }: { score: Score | null | undefined }): ReactElement {
  const t = useMessages(shotVerdictMessages);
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
