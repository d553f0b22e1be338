import type { ReactNode } from "react";
import type { Replayer, ReplayProps } from "@/components/catalog/contract";
import { dealt } from "@/components/questions/Dealt";
import { Lanes } from "../duel/Duels";
import type { Watching } from "../duel/useWatching";
import { arenaOf } from "../match";
import { Showdown } from "../pick/Showdown";
import { Result } from "../result/Result";
import { arenaSteps, laneShownBy } from "./steps";

function Screen({ session, steps, seek }: ReplayProps): ReactNode {
  const props = { session, arena: arenaOf(session.view) };
  if (session.view.outcome) return <Result {...props} live={false} />;
  const shown = props.arena.lanes.find(({ lane }) => lane === laneShownBy(session.view));
  if (!shown) return <Showdown {...props} live={false} />;

  const watching: Watching = {
    shown,
    decisive: false,
    over: false,
    onWatch(lane) {
      const first = steps.findIndex((step) => laneShownBy(step) === lane);
      if (first >= 0) seek(first);
    },
    showResult: () => seek(steps.length - 1),
  };
  return <Lanes {...props} watching={watching} />;
}

export const replay: Replayer = { Screen: dealt(Screen), stepsOf: arenaSteps, pauseMs: () => 4000 };
