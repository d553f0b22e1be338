import { useEffect, useState } from "react";
import { useTrueFor } from "@/hooks/useTrueFor";
import type { Lane } from "@/lib/games/arena/names";
import type { RoomView } from "@/lib/rooms/view";
import { laneOfSeat, type Arena, type LaneView } from "../match";

/** A duel's end stays on the screen at least this long. */
const LEAST_HOLD_MS = 3000;

export type Watching = {
  readonly shown: LaneView | undefined;
  /** The match ended while this screen was open, and `shown` is the lane that ended it. */
  readonly decisive: boolean;
  /** The match has ended, and its last blow has been seen. */
  readonly over: boolean;
  /** Null while the viewer has a duel to fight, and once the match has ended. */
  readonly onWatch: ((lane: Lane) => void) | null;
  showResult(): void;
};

function isActive(lane: LaneView | null | undefined): boolean {
  return lane?.duel?.status === "ACTIVE";
}

/** Which lane is on the screen: one's own, then any that is still being fought, then the last blow. */
export function useWatching(arena: Arena, { seat, outcome }: RoomView): Watching {
  const { lanes } = arena;
  const own = laneOfSeat(arena, seat);
  const active = lanes.filter(isActive).map(({ lane }) => lane);
  const holdMs = Math.max(LEAST_HOLD_MS, 1000 * arena.rules.revealSeconds);
  // With `moves`, the screen moves on when the lane ends. Opening a lane that is over turns it off.
  const [choice, setChoice] = useState({
    lane: isActive(own) ? own?.lane : active[0],
    moves: true,
  });
  const [lastActive, setLastActive] = useState(active);
  if (!outcome && lastActive.length !== active.length) setLastActive(active);

  const chosen = lanes.find(({ lane }) => lane === choice.lane);
  const next = choice.moves && !isActive(chosen) ? active[0] : undefined;
  useEffect(() => {
    if (!next) return undefined;
    const timer = setTimeout(() => setChoice({ lane: next, moves: true }), holdMs);
    return () => clearTimeout(timer);
  }, [next, holdMs]);

  const deciding = outcome
    ? [chosen, ...lanes].find((each) => each?.duel?.result && lastActive.includes(each.lane))
    : undefined;
  const seen = useTrueFor(deciding !== undefined, holdMs);
  const [skipped, setSkipped] = useState(false);

  return {
    shown: deciding ?? chosen,
    decisive: deciding !== undefined,
    over: outcome !== null && (!deciding || seen || skipped),
    onWatch:
      outcome || isActive(own) ? null : (lane) => setChoice({ lane, moves: active.includes(lane) }),
    showResult: () => setSkipped(true),
  };
}
