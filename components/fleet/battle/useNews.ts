import { useEffect, useState } from "react";
import { playSound } from "@/lib/client/sound";
import type { Shot } from "@/lib/games/fleet/schemas";
import type { Seat } from "@/lib/games/game";
import type { Waters } from "../board/waters";
import { SHOT_SOUNDS } from "../sounds";

export type Report = { shot: Shot; shooter: Seat };

/**
 * The shots that the latest view brought, oldest first, and their sound. Those already there when
 * the screen opened are no news, so nothing plays again after a reload.
 */
export function useNews(near: Waters, far: Waters, shooter: Seat | undefined): readonly Report[] {
  const now = { near: near.shots.length, far: far.shots.length, shooter };
  const [seen, setSeen] = useState<typeof now & { news: Report[] }>({ ...now, news: [] });

  if (now.near !== seen.near || now.far !== seen.far || shooter !== seen.shooter) {
    const fired = far.shots.slice(seen.far).map((shot) => ({ shot, shooter: near.seat }));
    const taken = near.shots.slice(seen.near).map((shot) => ({ shot, shooter: far.seat }));
    const news = seen.shooter === far.seat ? [...taken, ...fired] : [...fired, ...taken];
    setSeen({ ...now, news });
  }

  const latest = seen.news.at(-1);
  useEffect(() => {
    if (latest) playSound(SHOT_SOUNDS[latest.shot.outcome]);
  }, [latest]);

  return seen.news;
}
