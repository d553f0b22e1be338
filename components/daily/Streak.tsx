import { Sunrise } from "lucide-react";
import type { ReactNode } from "react";
import { Button } from "@/components/ui/Button";
import { Tiles } from "@/components/ui/Tiles";
import { useMessages } from "@/hooks/useMessages";
import { useTimeLeft } from "@/hooks/useTimeLeft";
import { clockFace } from "@/lib/client/duration";
import { endOf, streakOf, type Day } from "@/lib/games/day";
import { dailyMessages } from "@/lib/i18n/daily";

const HOUR_MS = 3_600_000;

type Props = {
  /** The day whose game is on the screen. It does not change at midnight. */
  day: Day;
  days: readonly Day[];
  onNext(): void;
};

/** Shows the streak and a countdown to the next daily game, then a button that opens it. */
export function Streak({ day, days, onNext }: Props): ReactNode {
  const t = useMessages(dailyMessages);
  const left = useTimeLeft(endOf(day), Date.now);
  const { current, best } = streakOf(days, day);
  const time = `${Math.floor(left / HOUR_MS)}:${clockFace(left % HOUR_MS).padStart(5, "0")}`;
  return (
    <div className="flex flex-col tabular-nums">
      <Tiles
        className="text-brass-ink"
        figures={[
          [t.streak, String(current)],
          [t.best, String(best)],
          [t.next, left > 0 && time],
        ]}
      />
      <div aria-live="polite" className="grid">
        {left === 0 && (
          <Button variant="primary" className="mt-3" onClick={onNext}>
            <Sunrise />
            {t.newDay}
          </Button>
        )}
      </div>
    </div>
  );
}
