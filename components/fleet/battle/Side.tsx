import { lazy, Suspense, type ComponentType, type ReactElement } from "react";
import { useMessages } from "@/hooks/useMessages";
import type { FleetRules } from "@/lib/games/fleet/schemas";
import { shipsAfloat } from "@/lib/games/fleet/shots";
import { chartMessages } from "@/lib/i18n/fleet";
import { Chart, squaresOf, type Waters } from "../board/Chart";
import { FleetList } from "../board/FleetList";
import { Plot } from "../board/Plot";
import { SquareGrid, SquareTable } from "../board/SquareGrid";
import styles from "./battle.module.css";
import type { ImpactProps } from "./Impact";
import type { Report } from "./news";
import type { Gun } from "./useGun";

/** The animation is loaded lazily, and the game works without it if it fails to load. */
const Impact = lazy<ComponentType<ImpactProps>>(() =>
  import("./Impact").catch(() => ({ default: () => null })),
);

export type SideProps = {
  area: "near" | "far";
  title: string;
  /** The visible title, when the charts are side by side and `title` is too long. */
  shortTitle?: string;
  waters: Waters;
  rules: FleetRules;
  underFire: boolean;
  /** The match ended before this fleet was placed. */
  unplaced: boolean;
  news: readonly Report[];
  gun?: Gun | null;
};

/** One seat's chart, with its title and its list of ships. */
export function Side({
  area,
  title,
  shortTitle = title,
  waters,
  rules,
  underFire,
  unplaced,
  news,
  gun,
}: SideProps): ReactElement {
  const t = useMessages(chartMessages);
  const squares = squaresOf(waters, rules);
  const afloat = shipsAfloat(waters.shots);
  const landed = news.findLast(({ shooter }) => shooter !== waters.seat);
  return (
    <div className={styles[area]}>
      <div className={styles.title}>
        <h2 className="truncate font-display font-bold">{shortTitle}</h2>
        {!unplaced && <p className="shrink-0 font-bold text-ink-soft">{t.afloat(afloat.length)}</p>}
      </div>
      <div className={styles.chart}>
        <Chart lit={underFire}>
          <Plot ships={waters.ships} squares={squares} />
          {gun ? (
            <SquareGrid label={title} squares={squares} gun={gun} />
          ) : (
            <SquareTable label={title} squares={squares} />
          )}
          <Suspense>
            <Impact landed={landed} />
          </Suspense>
        </Chart>
      </div>
      <div className={styles.fleet}>
        <FleetList label={title} afloat={afloat} />
      </div>
    </div>
  );
}
