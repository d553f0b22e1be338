import { useState, type ReactNode } from "react";
import { usePackName } from "@/components/questions/source";
import { Ground } from "../Ground";
import type { ArenaProps } from "../match";
import { Result } from "../result/Result";
import { Duel } from "./Duel";
import { LaneTabs } from "./LaneTabs";
import { useWatching, type Watching } from "./useWatching";

/** The ducks get what the tallest question of their lane leaves, so that no round shifts them. */
const ROWS = "grid-rows-[auto_clamp(8.25rem,var(--window,100svh)_-_35rem,15rem)_minmax(0,1fr)]";
const ROWS_WITH_TABLES =
  "grid-rows-[auto_clamp(5.75rem,var(--window,100svh)_-_36rem,13rem)_minmax(0,1fr)]";

/** From the first question to the result. */
export function Duels({ session, arena }: ArenaProps): ReactNode {
  const watching = useWatching(arena, session.view);
  const [foundOver] = useState(watching.over);
  if (watching.over) return <Result {...{ session, arena }} live={!foundOver} />;
  return <Lanes {...{ session, arena, watching }} />;
}

export function Lanes({
  session,
  arena,
  watching,
}: ArenaProps & { watching: Watching }): ReactNode {
  const { shown } = watching;
  const hasTables = usePackName() === null && shown?.topic === "sql";
  return (
    <Ground
      className={`grid max-w-3xl grid-cols-1 gap-1 md:gap-3 lg:max-w-7xl lg:grid-cols-2 lg:grid-rows-[auto_minmax(0,1fr)] lg:gap-x-6 ${hasTables ? ROWS_WITH_TABLES : ROWS}`}
    >
      <LaneTabs {...{ session, arena, watching }} />
      {shown?.duel && (
        <Duel key={shown.lane} {...{ session, arena, watching }} lane={shown} duel={shown.duel} />
      )}
    </Ground>
  );
}
