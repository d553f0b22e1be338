import type { ReactNode } from "react";
import type { DuelProps } from "@/components/arena/match";
import { useMessages } from "@/hooks/useMessages";
import { teamOf } from "@/lib/games/arena/names";
import type { DuelReveal } from "@/lib/games/arena/schemas";
import { arenaNames } from "@/lib/i18n/arena";
import { duelMessages } from "@/lib/i18n/arena-match";
import { LaneScene } from "../art/LaneScene";
import motion from "../motion.module.css";
import { Topic } from "../Topic";
import { Fighter, Plate } from "./Fighter";

type Props = DuelProps & { reveal: DuelReveal | undefined; live: boolean };

/** The two ducks in their lane, under their health. */
export function Ring({ reveal, live, ...props }: Props): ReactNode {
  const t = useMessages(duelMessages);
  const { lane, duel } = props;
  return (
    <div
      data-live={live || undefined}
      className="relative isolate flex min-h-0 flex-col overflow-hidden rounded-2xl border-2 border-farm-line shadow-card"
    >
      <div className="grid shrink-0 grid-cols-2 gap-3 bg-paper px-2 pb-1 md:gap-6 md:px-4 md:py-2">
        {duel.duellists.map((duellist) => (
          <Plate key={duellist.seat} {...props} {...{ duellist, reveal }} />
        ))}
      </div>
      <div className="@container-[size] relative min-h-0 flex-1">
        <LaneScene lane={lane.lane} className="absolute inset-0 size-full" />
        {duel.duellists.map((duellist) => (
          <Fighter key={duellist.seat} {...props} {...{ duellist, reveal }} />
        ))}
        <p
          role="status"
          aria-label={t.state}
          className={`absolute top-0 left-1/2 w-max -translate-x-1/2 overflow-hidden rounded-b-xl text-center text-xs leading-tight shadow-card md:text-lg ${duel.result ? "" : "max-w-[30%] lg:max-w-[80%]"}`}
        >
          <Banner {...props} reveal={reveal} />
        </p>
      </div>
    </div>
  );
}

const BANNER = "block px-1.5 py-0.5 md:px-5 md:py-1.5";

function Banner({ arena, lane, duel, reveal }: Omit<Props, "live">): ReactNode {
  const t = useMessages(duelMessages);
  const { teams } = useMessages(arenaNames);
  const { result, suddenDeath } = duel;
  if (result) {
    return (
      <span className={`${BANNER} bg-brass text-on-brass ${motion.stamp}`}>
        <b className="block">{t.wonBy(teams[teamOf(result.winner)])} </b>
        {t.endings[result.reason]}
      </span>
    );
  }
  return (
    <span
      className={`${BANNER} ${suddenDeath ? "bg-danger text-on-danger" : "bg-navy text-on-navy"}`}
    >
      <b className="block">
        {suddenDeath
          ? t.suddenDeath
          : t.round(reveal?.round ?? Math.max(1, duel.round), arena.rules.rounds)}{" "}
      </b>
      <Topic id={lane.topic} />
    </span>
  );
}
