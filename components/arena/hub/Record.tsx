import type { ReactNode } from "react";
import { Tiles } from "@/components/ui/Tiles";
import { useLocale, useMessages } from "@/hooks/useMessages";
import type { GameStats } from "@/lib/api/records";
import { DUCKIES, LANES } from "@/lib/games/arena/names";
import { arenaNames, DUCKIE_NAMES } from "@/lib/i18n/arena";
import { arenaRecordMessages } from "@/lib/i18n/arena-guide";
import { DuckFace, Egg } from "../art/Duck";
import { LaneScene } from "../art/LaneScene";

/** A player's record in the Arena, which is undefined until they have played. Its titles are `h3`. */
export function ArenaRecord({ stats }: { stats: GameStats | undefined }): ReactNode {
  const t = useMessages(arenaRecordMessages);
  const { lanes } = useMessages(arenaNames);
  const locale = useLocale();
  if (!stats) {
    return (
      <div className="m-auto flex flex-col items-center gap-2 text-center text-balance text-ink-soft">
        <Egg className="size-24 md:size-36" />
        <p>{t.unplayed}</p>
      </div>
    );
  }

  const { won, played, duelsWon = 0, duelsLost = 0, accuracy, averageAnswerMs } = stats;
  const inUnits = (value: number, unit: string, maximumFractionDigits: number): string =>
    value.toLocaleString(locale, {
      style: "unit",
      unit,
      unitDisplay: "narrow",
      maximumFractionDigits,
    });
  const tally = (key: string): Tally => ({
    won: stats[`${key}Won`] ?? 0,
    played: stats[`${key}Played`] ?? 0,
  });
  // A match on a pack records no figures, so it is in no Duckie's tally.
  const hasPacks = DUCKIES.reduce((sum, duckie) => sum + tally(duckie).played, 0) < played;
  return (
    <div className="flex flex-1 flex-col justify-between gap-4">
      <Tiles
        className="text-meadow-ink"
        figures={[
          [t.matches, `${won}/${played}`],
          [t.duels, `${duelsWon}/${duelsWon + duelsLost}`],
          [t.accuracy, accuracy !== undefined && inUnits(accuracy, "percent", 0)],
          [t.time, averageAnswerMs !== undefined && inUnits(averageAnswerMs / 1000, "second", 1)],
        ]}
      />
      <Wins title={t.byDuckie}>
        {DUCKIES.map((duckie) => (
          <Row key={duckie} name={DUCKIE_NAMES[duckie]} {...tally(duckie)}>
            <DuckFace duckie={duckie} className="size-8" />
          </Row>
        ))}
      </Wins>
      <Wins title={t.byLane}>
        {LANES.map((lane) => (
          <Row key={lane} name={lanes[lane]} {...tally(lane.toLowerCase())}>
            <LaneScene lane={lane} className="size-8 rounded-lg" />
          </Row>
        ))}
      </Wins>
      {hasPacks && <p className="text-sm text-ink-soft">{t.packsCount}</p>}
    </div>
  );
}

function Wins({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <div>
      <h3 className="mb-1.5 eyebrow text-ink-soft">{title}</h3>
      <ul aria-label={title} className="flex flex-col gap-1.5">
        {children}
      </ul>
    </div>
  );
}

type Tally = { won: number; played: number };

function Row({
  name,
  won,
  played,
  children,
}: Tally & { name: string; children: ReactNode }): ReactNode {
  const { wonOf } = useMessages(arenaRecordMessages);
  return (
    <li className="flex items-center gap-2.5">
      {children}
      <span className="w-16 font-bold">{name}</span>
      <span className="h-2.5 flex-1 overflow-hidden rounded-full bg-sunken shadow-well">
        <span
          className="block h-full bg-meadow-ink"
          style={{ width: `${(100 * won) / (played || 1)}%` }}
        />
      </span>
      <span className="min-w-16 text-right text-sm text-ink-soft tabular-nums">
        {played > 0 ? wonOf(won, played) : "—"}
      </span>
    </li>
  );
}
